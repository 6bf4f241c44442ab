"""For a network that takes only on-off inputs: numbers reach it through a conversion that the user sees."""

from typing import Annotated, Literal

from pydantic import Field

from nnstudio.data.bits import Rule, Rules, first_non_binary, rule_text, suggested
from nnstudio.data.table import Array, Table, number_text
from nnstudio.engine.training.model import Model
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import setting

_Cuts = Annotated[tuple[float, ...], Field(min_length=1, max_length=100)]
_MAX_TOLD = 3


class Binarising(Model):
    """Inheriting this is all that a family does: the plan checks the columns and codes them."""

    bits: Literal["none", "auto", "levels"] | float | dict[str, Literal["levels"] | float | _Cuts] = setting(
        "none",
        N_("To bits"),
        N_(
            "How numeric columns become on-off inputs: one bit that is on above a threshold, a bit for each "
            "band between cuts, or a bit for each value. By column: "
            '{"age": 40, "depth": [10, 50], "legs": "levels"}. A number or levels alone applies to every '
            "column; auto suggests a rule for each that needs one."
        ),
        section="data",
        editor="bits",
        words={"levels": N_("Each value")},
    )

    def needs_bits(self) -> bool:
        """False under a rule of the family that takes numbers as they are."""
        return True

    def bit_rules(self, table: Table, inputs: tuple[str, ...]) -> dict[str, Rule]:
        """The rule of each input that has one. A column that is left out keeps its rule for its return."""
        if self.bits == "none":
            return {}
        columns = [table.column(name) for name in inputs]
        if self.bits == "auto":
            return suggested(columns)
        if not isinstance(self.bits, dict):
            return {column.name: self.bits for column in columns if column.kind == "number"}
        rules: dict[str, Rule] = {}
        for name, rule in self.bits.items():
            column = table.find(name)
            if column is None or column.kind != "number":
                rest = {key: each for key, each in self.bits.items() if key != name}
                raise Problem(
                    "{file} has no column of numbers “{column}” to turn into bits.",
                    file=table.name,
                    column=name,
                    remedy=Remedy(Message("Forget its conversion"), {"bits": rest or "none"}),
                )
            rules[column.name] = tuple(sorted(set(rule))) if isinstance(rule, tuple) else rule
        return {name: rules[name] for name in inputs if name in rules}

    def checked_rules(self, table: Table, inputs: tuple[str, ...], rows: Array) -> dict[str, Rule]:
        """As `bit_rules`, or a Problem if these rows would still give the network a number."""
        rules = self.bit_rules(table, inputs)
        plain = [table.column(name) for name in inputs if name not in rules and self.needs_bits()]
        for column in plain:
            if column.kind == "number" and (place := first_non_binary(column.values[rows])) is not None:
                raise Problem(
                    "Row {row} of “{column}” holds {value}, but this network takes only 0 and 1 (or −1 and "
                    "1). Convert such columns to bits (bits=auto), or leave them out.",
                    row=table.line(rows[place]),
                    column=column.name,
                    value=number_text(column.values[rows[place]]),
                    remedy=Remedy(Message("Convert to bits"), {"bits": rules | suggested(plain)}),
                )
        return rules


def conversion_notes(rules: Rules) -> list[Message]:
    if len(rules) <= _MAX_TOLD:
        return [
            Message("“{column}” is turned into bits: {rule}.", column=name, rule=rule_text(rule))
            for name, rule in rules.items()
        ]
    kinds = set(rules.values())
    how = rule_text(kinds.pop()) if len(kinds) == 1 else Message("each by its own rule")
    names = listed(list(rules), 4)
    return [
        Message(
            "{count} columns are turned into bits, {rule} ({names}).", count=len(rules), rule=how, names=names
        )
    ]
