"""The network as an ONNX graph in double precision. Every vector is a matrix with one row a sample."""

import json
import re
from typing import Any, BinaryIO

import numpy as np

from nnstudio.data.labels import FULL_STOPS, PADDING, label_key
from nnstudio.export.description import Description
from nnstudio.export.formats.spellings import EMPTY_MARKS, replacements
from nnstudio.export.program import FUNCTIONS, Input, Program, Step, Term

_DIRECT = {name: name.capitalize() for name in (*FUNCTIONS, "add", "sub", "mul", "div", "pow", "max", "min")}
_COMPARISONS = {"gt": "Greater", "ge": "GreaterOrEqual", "eq": "Equal"}
_REDUCTIONS = {"sum": "ReduceSum", "largest": "ReduceMax", "least": "ReduceMin"}
# ONNX's codes for types.
_INT64, _STRING, _DOUBLE = 7, 8, 11
_ML = "ai.onnx.ml"


def _escaped(text: str) -> str:
    return "".join(sign if sign.isascii() and sign.isalnum() else f"\\x{{{ord(sign):x}}}" for sign in text)


def _pattern(label: str) -> str:
    """A regular expression for the spellings that the studio reads as this label."""
    key, space = label_key(label), f"[{_escaped(PADDING)}]"
    swaps = replacements([key]).items()
    # A sign such as ß stands for two.
    pieces = re.findall("|".join([*(re.escape(new) for _, new in swaps if len(new) > 1), "."]), key)

    def forms(piece: str) -> str:
        whole = [_escaped(old) for old, new in swaps if new == piece]
        own = "".join(map(forms, piece)) if len(piece) > 1 else _escaped(piece)
        return f"{space}+" if piece == " " else f"(?:{'|'.join([own, *whole])})"

    end = f"[{_escaped(PADDING + FULL_STOPS + '．')}]" if key.strip(FULL_STOPS) else space
    return f"(?i:{space}*{''.join(map(forms, pieces))}{end}*)"


class _Graph:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.nodes, self.arrays, self.values = list[Any](), list[Any](), dict[str, str]()
        self.inputs: list[Any] = []
        self.zeros = ""

    def node(self, op: str, *inputs: str, out: str = "", **attributes: Any) -> str:
        from onnx.helper import make_node

        out = out or f"{op}_{len(self.nodes)}"
        self.nodes.append(make_node(op, inputs, [out], **attributes))
        return out

    def array(self, values: Any, kind: type = float) -> str:
        from onnx.numpy_helper import from_array

        self.arrays.append(from_array(np.array(values, dtype=kind), f"constant_{len(self.arrays)}"))
        return str(self.arrays[-1].name)

    def columns(self, matrix: str, start: int, size: int = 1) -> str:
        return self.node("Gather", matrix, self.array(range(start, start + size), np.int64), axis=1)

    def _label_places(self, given: Input, cells: str) -> str:
        """The label as it is spelled, or else the last one whose pattern the cell fits."""
        places = self.array([[-1.0]])
        for place, spellings in [
            (np.nan, EMPTY_MARKS),
            *((k, [each]) for k, each in enumerate(given.labels)),
        ]:
            fits = self.node("RegexFullMatch", cells, pattern="|".join(map(_pattern, spellings)))
            places = self.node("Where", fits, self.array([[place]]), places)
        table = {"keys_strings": list(given.labels), "values_int64s": list(range(len(given.labels)))}
        exact = self.node("LabelEncoder", cells, domain=_ML, default_int64=-1, **table)  # type: ignore[arg-type]
        exact = self.node("Cast", exact, to=_DOUBLE)
        return self.node("Where", self.node("Less", exact, self.array(0)), places, exact)

    def read_inputs(self) -> None:
        from onnx.helper import make_tensor_value_info

        values = {}
        for name, kind in (("numbers", _DOUBLE), ("texts", _STRING)):
            own = [given for given in self.program.inputs if bool(given.labels) == (kind == _STRING)]
            if own:
                self.inputs.append(make_tensor_value_info(name, kind, ["rows", len(own)]))
            for place, given in enumerate(own):
                cells = self.columns(name, place)
                values[given] = self._label_places(given, cells) if given.labels else cells
        self.values["x"] = self.node("Concat", *(values[given] for given in self.program.inputs), axis=1)
        first = values[self.program.inputs[0]]
        self.zeros = self.node("Cast", self.node("Greater", first, first), to=_DOUBLE)

    def _for_each_row(self, term: Term) -> str:
        return self.node("Add", self.of(term), self.zeros)

    def of(self, term: Term) -> str:
        op, constants, node = term.op, self.program.constants, self.node
        if op == "number":
            return self.array([[term.value]])
        if term.name:
            whole = self.values.get(term.name) or self.array(constants[term.name][None])
            return self.columns(whole, term.start, term.size) if op == "part" else whole
        if op == "join":
            return node("Concat", *map(self._for_each_row, term.args), axis=1)
        if op == "pick":
            return node(
                "Gather", self.of(term.args[1]), self.array(constants[term.args[0].name], np.int64), axis=1
            )
        if op in ("dot", "distances", "row"):
            return self._with_matrix(op, constants[term.args[0].name], self.of(term.args[1]))
        args = [self.of(arg) for arg in term.args]
        if op in _COMPARISONS:
            return node("Cast", node(_COMPARISONS[op], *args), to=_DOUBLE)
        if op in _REDUCTIONS:
            return node(_REDUCTIONS[op], args[0], self.array([1], np.int64))
        if op == "argmax":
            return node("Cast", node("ArgMax", args[0], axis=1), to=_DOUBLE)
        if op == "where":
            return node("Where", node("Greater", args[0], self.array(0)), *args[1:])
        if op == "fill":
            return node("Where", node("Equal", args[0], args[0]), *args)
        return node(_DIRECT[op], *args)

    def _with_matrix(self, op: str, matrix: Any, vector: str) -> str:
        node, second = self.node, self.array([1], np.int64)
        if op == "dot":
            return node("MatMul", vector, self.array(matrix.T))
        if op == "row":
            return node(
                "Gather", self.array(matrix), node("Squeeze", node("Cast", vector, to=_INT64), second)
            )
        gaps = node("Sub", node("Unsqueeze", vector, second), self.array(matrix))
        return node("ReduceSum", node("Mul", gaps, gaps), self.array([2], np.int64), keepdims=0)

    def outputs(self) -> list[Any]:
        from onnx.helper import make_tensor_value_info

        program, node = self.program, self.node
        name = node("Identity", self.values["answer"], out="probabilities" if program.classes else "answers")
        predictions = make_tensor_value_info(name, _DOUBLE, ["rows", len(program.outputs)])
        if not program.classes:
            return [predictions]
        choice = node("Squeeze", self.values["choice"], self.array([1], np.int64))
        # A row with no prediction takes the blank that follows the classes.
        place = node("Where", node("Equal", choice, choice), choice, self.array(len(program.classes)))
        if program.are_classes_numbers:
            labels, kind = self.array([*map(float, program.classes), np.nan]), _DOUBLE
        else:
            labels, kind = self.array([*program.classes, ""], object), _STRING
        node("Gather", labels, node("Cast", place, to=_INT64), out="label")
        return [make_tensor_value_info("label", kind, ["rows"]), predictions]


def write_onnx(description: Description, stream: BinaryIO) -> None:
    from onnx import helper

    program = description.program
    graph = _Graph(program)
    graph.read_inputs()
    for step in program.steps:
        assert isinstance(step, Step)
        graph.values[step.target.name] = graph.of(step.term)
    outputs = graph.outputs()
    used = {name for node in graph.nodes for name in node.input}
    arrays = [array for array in graph.arrays if array.name in used]
    # Regular expressions came with opset 20. A network of numbers alone runs on older runtimes too.
    opset, version = (20, 9) if any(given.labels for given in program.inputs) else (18, 8)
    model = helper.make_model(
        helper.make_graph(graph.nodes, description.network.model.name, graph.inputs, outputs, arrays),
        opset_imports=[helper.make_opsetid("", opset), helper.make_opsetid(_ML, 2)],
        ir_version=version,
        producer_name="nnstudio",
    )
    names = {
        "numbers": [given.name for given in program.inputs if not given.labels],
        "texts": [given.name for given in program.inputs if given.labels],
        "outputs": list(program.outputs),
    }
    helper.set_model_props(model, {key: json.dumps(each, ensure_ascii=False) for key, each in names.items()})
    stream.write(model.SerializeToString())
