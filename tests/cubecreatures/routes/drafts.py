from tests.support.who import ANYONE, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: "drafts:list drafts:new",
    SIGNED_IN: "api:drafts",
    PLAYERS: """
        drafts:table drafts:settings drafts:resize drafts:start drafts:deal drafts:packs
        drafts:logged_packs drafts:correct drafts:open_another drafts:pick drafts:take_back
        drafts:save_deck drafts:sort_back api:draft api:draft_start api:draft_picks api:draft_pick
        api:draft_packs api:draft_pack api:draft_simulated api:draft_deal api:draft_games
        drafts:count_turn api:draft_turns drafts:corrections drafts:rename_owner
        api:draft_corrections api:draft_owners
    """,
}
