"""The members that a committee's weight file lists, as the settings and arrays of an imported one."""

from typing import Any

from nnstudio.data.table import Array
from nnstudio.engine.families.committee.averaging import named_layers
from nnstudio.engine.families.committee.recipes import GROUP_TITLES
from nnstudio.engine.imported.committee import are_shares
from nnstudio.engine.numerics.transfer import ALL_TRANSFERS
from nnstudio.importing.document import check_transfers
from nnstudio.support.messages import Problem


def read_members(facts: dict[str, Any], arrays: dict[str, Array]) -> tuple[dict[str, Any], dict[str, Array]]:
    members, own = dict[str, list[str]](), dict[str, Array]()
    for member in facts["members"]:
        name, layers = member["name"], member["layers"]
        for key in (member["share"], *(layer[part] for layer in layers for part in ("weights", "bias"))):
            if key not in arrays:
                raise Problem("The file lists the array {name}, but does not hold it.", name=str(key)[:60])
        members[name] = [layer["transfer"] for layer in layers]
        check_transfers(members[name], ALL_TRANSFERS)
        own[f"{name}_share"] = arrays[member["share"]].reshape(1)
        own |= named_layers(name, [(arrays[each["weights"]], arrays[each["bias"]]) for each in layers])
    if not are_shares(shares := [own[f"{name}_share"].item() for name in members]):
        raise Problem(
            "The members' shares must be 0 or more and add up to 1. These add up to {total}.",
            total=f"{sum(shares):.7g}",
        )
    groups = {
        group: names
        for group, title in GROUP_TITLES.items()
        if (names := [each["name"] for each in facts["members"] if each.get("group") == title])
    }
    return {"members": members, "groups": groups, "lowest": facts.get("lowest", {})}, own
