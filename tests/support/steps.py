"""The tree of taps that a table's page is sent."""


def moves_in(step):
    """Every move that some run of taps makes."""
    if "move" in step:
        return {step["move"]}
    following = [*step.get("places", {}).values(), *step.get("tray", {}).values()]
    following += [button["next"] for button in step.get("buttons", ())]
    return set().union(*map(moves_in, following))
