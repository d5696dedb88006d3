from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "games.puzzles"

    def ready(self) -> None:
        from cubecreatures.accounts.services import BEFORE_ADOPTION
        from cubecreatures.tables.kinds import KINDS, Kind
        from cubecreatures.tables.sweep import CHORES
        from games.puzzles.models import KIND, Attempt
        from games.puzzles.services import keep_solves, mark_solved
        from games.puzzles.tasks import look_later, wake_overdue_searches
        from games.services.results import AFTER_RESULTS

        KINDS[KIND] = Kind(Attempt, has_secrets=False, finished=mark_solved)
        AFTER_RESULTS.append(look_later)
        CHORES.append(wake_overdue_searches)
        BEFORE_ADOPTION.append(keep_solves)
