"""The network as a function for MATLAB or Octave, with no toolbox. Vectors are columns."""

import re
from collections.abc import Iterable

from nnstudio.data.labels import label_key
from nnstudio.data.table import Array
from nnstudio.export.description import Description
from nnstudio.export.formats.source import indented, literal, statements, wrapped
from nnstudio.export.formats.spellings import EMPTY_MARKS, all_replacements
from nnstudio.export.program import ARITHMETIC, FUNCTIONS, Step, Term, spelled
from nnstudio.export.transforms import omission

_FORMS = {
    **ARITHMETIC,
    **{name: f"{name}({{0}})" for name in FUNCTIONS},
    "mul": "{0} .* {1}",
    "div": "{0} ./ {1}",
    "sqrt": "if_real(sqrt({0}))",
    "log": "if_real(log({0}))",
    "pow": "if_real(power({all}))",
    "max": "max({all})",
    "min": "min({all})",
    "gt": "double({0} > {1})",
    "ge": "double({0} >= {1})",
    "eq": "double({0} == {1})",
    "where": "either({all})",
    "fill": "either(isnan({0}), {1}, {0})",
    "sum": "sum({0})",
    "largest": "max({0})",
    "least": "min({0})",
    "argmax": "place_of_largest({0})",
    "dot": "{0} * {1}",
    "distances": "sum(({0} - {1}.') .^ 2, 2)",
    "row": "{0}({1} + 1, :).'",
    "pick": "{1}({0} + 1)",
    "join": "vertcat({all})",
}

_FILE = """function [result, outputs] = {name}(rows)
% A trained {model} network from nnstudio. Call it with no argument to check it.
%
% rows has one row a sample, raw, in the order of input_names: a matrix, or a cell array if there is text.
% result is in the target's units. For a classifier it holds the labels, and outputs the probabilities.
% A row with an empty input that the network cannot fill has no answer: NaN, or '' for a label.
% A network that looks back reads the rows of one call as one sequence, the earliest first.{omission}
    input_names = {inputs};
    input_labels = {{{labels}}};
    input_keys = {{{keys}}};
    output_names = {outputs};
    classes = {classes};
    if nargin == 0
        rows = {{
{rows}
        }};
    end
    if size(rows, 2) ~= numel(input_names)
        error('Each row needs %d values: %s', numel(input_names), strjoin(input_names, ', '));
    end
    if ~iscell(rows), rows = num2cell(rows); end

{constants}

    outputs = zeros(size(rows, 1), numel(output_names));
    chosen = repmat({{''}}, size(rows, 1), 1);
    for r = 1:size(rows, 1)
        x = cellfun(@as_number, rows(r, :), input_labels, input_keys).';
{body}
    end
    result = {result};

    if nargin == 0
        expected = {answers};
        near = abs(outputs - expected) <= 1e-9 * abs(expected) + {slack!r};
        near = near | (isnan(outputs) & isnan(expected));
        assert(all(near(:)) && (isempty(classes) || all(strcmp(chosen.', {check_labels}))), ...
               'The check rows differ from the studio.');
        disp('The check rows agree with the studio.');
    end
end

function value = as_number(given, labels, keys)
% A label becomes its place in the list, from 0; or -1 if training never saw it.
    if isa(given, 'string'), given = char(given); end
    if isempty(given) || (isnumeric(given) && isnan(given))
        value = NaN;
    elseif isempty(labels) && ischar(given)
        value = str2double(given);
    elseif isempty(labels)
        value = double(given);
    else
        if ~ischar(given), given = num2str(given, 15); end
        found = find(strcmp(given, labels), 1);
        if isempty(found)
            key = key_of(given);
            found = [find(strcmp(key, keys), 1, 'last'), 0];
            if ~found(1) && (isempty(key) || any(strcmp(key, {marks}))), found = NaN; end
        end
        value = found(1) - 1;
    end
end

function key = key_of(key)
% Spacing, letter case, full-width forms and a last full stop do not tell labels apart.
    persistent swaps
    if isempty(swaps)
        swaps = {{
{swaps}
        }};
    end
    for k = 1:size(swaps, 1)
        key = strrep(key, swaps{{k, 1}}, swaps{{k, 2}});
    end
    capitals = key >= 'A' & key <= 'Z';
    key(capitals) = char(key(capitals) + 32);
    key = regexprep(regexprep(key, ' +', ' '), '^ | $', '');
    bare = regexprep(key, ['([. ]|' utf8([227 128 130]) ')+$'], '');
    if ~isempty(bare), key = bare; end
end

function text = utf8(bytes)
% This file is ASCII, so that it means the same in every encoding. Other text is given by its bytes.
    text = native2unicode(uint8(bytes), 'UTF-8');
end

function value = either(test, yes, no)
    blank = zeros(max([numel(test), numel(yes), numel(no)]), 1);
    value = no + blank;
    yes = yes + blank;
    taken = test + blank ~= 0;
    value(taken) = yes(taken);
end

function place = place_of_largest(values)
    [~, place] = max(values);
    place = place - 1;
end

function values = if_real(values)
    values(imag(values) ~= 0) = NaN;
    values = real(values);
end
"""


def _quoted(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return f"utf8([{' '.join(map(str, text.encode(errors='replace')))}])"


def _texts(texts: Iterable[str]) -> str:
    return "{" + ", ".join(map(_quoted, texts)) + "}"


def _matrix(values: Array) -> str:
    joint = " ...\n        "
    if values.ndim == 1 or values.shape[1] == 1:
        return f"[{wrapped(values.ravel(), 'NaN', joint)}].'"
    return "[" + ";\n        ".join(wrapped(row, "NaN", joint) for row in values) + "]"


def _leaf(term: Term) -> str:
    if term.op == "part":
        return f"{term.name}({term.start + 1}:{term.start + term.size})"
    return term.name or literal(term.value, "NaN")


def _statement(step: Step) -> str:
    return f"{step.target.name} = {spelled(step.term, _FORMS, _leaf)};"


def matlab_code(description: Description) -> str:
    program, checks = description.program, description.checks
    body = statements(program, _statement, "for step = 0:{count} - 1", "    if done, break; end", "end")
    body.append("outputs(r, :) = answer.';")
    result = "outputs"
    if program.classes:
        body.append("if ~isnan(choice), chosen{r} = classes{choice + 1}; end")
        result = "str2double(chosen)" if program.are_classes_numbers else "chosen"
    constants = [f"{name} = {_matrix(values)};" for name, values in program.constants.items()]
    constants += [f"{name} = {first.name};" for name, first in program.carried.items()]
    rows = (
        ", ".join(_quoted(cell) if isinstance(cell, str) else literal(cell, "NaN") for cell in row)
        for row in checks.rows
    )
    return _FILE.format(
        # The file's name is what MATLAB calls it by.
        name=description.name if re.fullmatch(r"[A-Za-z]\w*", description.name, re.ASCII) else "trained",
        model=description.network.model.name,
        omission=omission(description.network, "% "),
        inputs=_texts(given.name for given in program.inputs),
        labels=", ".join(_texts(given.labels) for given in program.inputs),
        keys=", ".join(_texts(map(label_key, given.labels)) for given in program.inputs),
        marks=_texts(EMPTY_MARKS),
        swaps=indented(
            (f"{_quoted(old)}, {_quoted(new)}" for old, new in all_replacements(program).items()), 3
        ),
        outputs=_texts(program.outputs),
        classes=_texts(program.classes),
        rows=indented(rows, 3),
        constants=indented(constants),
        body=indented(body, 2),
        result=result,
        answers=_matrix(checks.predictions),
        slack=checks.slack,
        check_labels=_texts(checks.labels),
    )
