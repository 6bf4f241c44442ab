"""The network as one C99 file that allocates nothing."""

from collections.abc import Iterable

from nnstudio.data.labels import label_key
from nnstudio.export.description import Description
from nnstudio.export.formats.source import indented, literal, statements, wrapped
from nnstudio.export.formats.spellings import EMPTY_MARKS, all_replacements
from nnstudio.export.program import ARITHMETIC, FUNCTIONS, WHOLE, Step, Term, spelled
from nnstudio.export.transforms import omission

_FORMS = {
    **ARITHMETIC,
    **{name: f"{name}({{0}})" for name in FUNCTIONS},
    "abs": "fabs({0})",
    "pow": "pow({all})",
    "max": "fmax({all})",
    "min": "fmin({all})",
    "gt": "(double)({0} > {1})",
    "ge": "(double)({0} >= {1})",
    "eq": "(double)({0} == {1})",
    "where": "({0} != 0 ? {1} : {2})",
    "fill": "(isnan({0}) ? {1} : {0})",
}
# t is the target, of n values. a is the first vector or matrix, and b the last, of m values.
_SUMS = "for (i = 0; i < {n}; i++) for ({t}[i] = 0, j = 0; j < {m}; j++) {t}[i] += "
_WHOLE = {
    "sum": "for ({t}[0] = 0, j = 0; j < {m}; j++) {t}[0] += {b}[j];",
    "largest": "for ({t}[0] = {b}[0], j = 1; j < {m}; j++) {t}[0] = fmax({t}[0], {b}[j]);",
    "least": "for ({t}[0] = {b}[0], j = 1; j < {m}; j++) {t}[0] = fmin({t}[0], {b}[j]);",
    "argmax": "for ({t}[0] = 0, j = 1; j < {m}; j++) if ({b}[j] > {b}[(int){t}[0]]) {t}[0] = j;",
    "dot": _SUMS + "{a}[i * {m} + j] * {b}[j];",
    "distances": _SUMS + "pow({a}[i * {m} + j] - {b}[j], 2);",
    "row": "for (i = 0; i < {n}; i++) {t}[i] = {a}[(int){b}[0] * {n} + i];",
    "pick": "for (i = 0; i < {n}; i++) {t}[i] = {b}[(int){a}[i]];",
}

_FILE = """/* A trained {model} network from nnstudio, in C99. To check it:
 *     cc -std=c99 -DNN_CHECK this_file.c -lm && ./a.out
 *
 * nn_predict takes one row, raw: its numbers in the order of nn_numbers (NAN if empty), and its UTF-8
 * labels in the order of nn_texts (NULL if there are none). It fills `outputs` in the target's units, in the
 * order of nn_outputs. It returns -1 if the row has no answer; otherwise 0, or a place in nn_classes.
 * A network that looks back takes its rows in order of time. Call nn_reset before each sequence.{omission}
 * Do not compile with -ffast-math, which loses NAN.
 */
#include <math.h>
#include <string.h>

#define NN_OUTPUTS {count}
#define NN_KEY_BYTES {key_bytes}
{names}

{constants}

static int nn_has_begun;
{carried}
void nn_reset(void) {{ nn_has_begun = 0; }}

/* Spacing, letter case, full-width forms and a last full stop do not tell labels apart.
 * This writes what is left of a text into `key`, and returns 0 if that is longer than any label. */
static int nn_key(const char *text, char *key)
{{
    size_t length = 0, end = 0; /* `end` leaves out the last spaces and full stops */
    while (*text) {{
        char own[2] = {{0, 0}};
        const char *piece = own;
        int k = 0, is_space, is_stop;
        while (nn_from[k] && strncmp(text, nn_from[k], strlen(nn_from[k]))) k++;
        if (nn_from[k]) piece = nn_to[k], text += strlen(nn_from[k]);
        else if (!strncmp(text, "\\343\\200\\202", 3)) piece = "\\343\\200\\202", text += 3;
        else own[0] = (char)(*text >= 'A' && *text <= 'Z' ? *text + 32 : *text), text++;
        is_space = *piece == ' ';
        is_stop = *piece == '.' || !strcmp(piece, "\\343\\200\\202");
        if (is_space && (!length || key[length - 1] == ' ')) continue;
        if (length + strlen(piece) >= NN_KEY_BYTES) {{
            if (is_space || is_stop) continue;
            return 0;
        }}
        memcpy(key + length, piece, strlen(piece));
        length += strlen(piece);
        if (!is_space && !is_stop) end = length;
    }}
    key[end ? end : length - (length && key[length - 1] == ' ')] = 0;
    return 1;
}}

/* A label's place in a list; -1 for one that training never saw, and NAN for an empty one. */
double nn_place(const char *text, const char *const *labels)
{{
    char key[NN_KEY_BYTES], other[NN_KEY_BYTES];
    int found = -1;
    if (!text) return NAN;
    for (int k = 0; labels[k]; k++)
        if (!strcmp(text, labels[k])) return k;
    if (!nn_key(text, key)) return -1;
    for (int k = 0; labels[k]; k++)
        if (nn_key(labels[k], other) && !strcmp(key, other)) found = k;
    for (int k = 0; nn_empty[k] && found < 0; k++)
        if (!strcmp(key, nn_empty[k])) return NAN;
    return found;
}}

int nn_predict(const double *numbers, const char *const *texts, double *outputs)
{{
    int i, j;
{body}
    (void)numbers, (void)texts;
    memcpy(outputs, answer, sizeof answer);
    return isnan(answer[0]) ? -1 : {result};
}}

#ifdef NN_CHECK
#include <stdio.h>

/* Rows with the studio's own answers. */
static const struct {{
    double numbers[{inputs}];
    const char *texts[{inputs} + 1];
    double outputs[NN_OUTPUTS];
    int result;
}} nn_checks[] = {{
{checks}
}};

int main(void)
{{
    int wrong = 0;
    for (size_t row = 0; row < sizeof nn_checks / sizeof *nn_checks; row++) {{
        double got[NN_OUTPUTS];
        const double *want = nn_checks[row].outputs;
        int result = nn_predict(nn_checks[row].numbers, nn_checks[row].texts, got);
        wrong += result != nn_checks[row].result;
        for (int k = 0; k < NN_OUTPUTS && result >= 0; k++)
            wrong += !(fabs(got[k] - want[k]) <= 1e-9 * fabs(want[k]) + {slack!r});
    }}
    puts(wrong ? "The check rows DIFFER from the studio." : "The check rows agree with the studio.");
    return wrong != 0;
}}
#endif
"""


def _quoted(text: str) -> str:
    """Octal escapes suit every compiler and code page. A question mark could begin a trigraph."""
    plain = (chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in text.encode())
    return '"' + "".join(plain) + '"'


def _texts(texts: Iterable[str]) -> str:
    return "{" + ", ".join([*map(_quoted, texts), "NULL"]) + "}"


def _leaf(term: Term) -> str:
    if not term.name:
        return literal(term.value, "NAN")
    place = str(term.start) if term.size == 1 else f"{term.start} + i" if term.start else "i"
    return f"{term.name}[{place}]"


def _pointer(term: Term) -> str:
    return f"({term.name} + {term.start})" if term.start else term.name


def _statement(step: Step) -> str:
    target, term = step.target, step.term
    if term.op == "join":
        copies, start = [], 0
        for arg in term.args:
            copies.append(f"memcpy({target.name} + {start}, {_pointer(arg)}, {arg.size} * sizeof(double));")
            start += arg.size
        return "\n    ".join(copies)
    if term.op in WHOLE:
        a, b = _pointer(term.args[0]), _pointer(term.args[-1])
        return _WHOLE[term.op].format(t=target.name, n=target.size, a=a, b=b, m=term.args[-1].size)
    return f"for (i = 0; i < {target.size}; i++) {target.name}[i] = {spelled(term, _FORMS, _leaf)};"


def c_code(description: Description) -> str:
    program, checks = description.program, description.checks
    numbers = [given for given in program.inputs if not given.labels]
    texts = [given for given in program.inputs if given.labels]
    swaps = all_replacements(program)
    keys = [label_key(label) for given in texts for label in given.labels]
    lists = {
        "nn_numbers": tuple(given.name for given in numbers),
        "nn_texts": tuple(given.name for given in texts),
        **{f"nn_labels_{place}": given.labels for place, given in enumerate(texts)},
        "nn_outputs": program.outputs,
        "nn_classes": program.classes,
        "nn_empty": EMPTY_MARKS,
        "nn_from": tuple(swaps),
        "nn_to": tuple(swaps.values()),
    }
    body = [f"double x[{len(program.inputs)}];"]
    body += [f"double {name}[{size}];" for name, size in program.sizes.items() if name not in program.carried]
    for name, first in program.carried.items():
        body.append(f"if (!nn_has_begun) memcpy({name}, {first.name}, sizeof {name});")
    body.append("nn_has_begun = 1;")
    places = {given.name: place for place, given in enumerate(program.inputs)}
    body += [f"x[{places[given.name]}] = numbers[{k}];" for k, given in enumerate(numbers)]
    for k, given in enumerate(texts):
        body.append(f"x[{places[given.name]}] = nn_place(texts[{k}], nn_labels_{k});")
    opening = "for (double step[1] = {{0}}; step[0] < {count}; step[0]++) {{"
    body += statements(program, _statement, opening, "    if (done[0] > 0) break;", "}")
    rows = []
    for place, (row, predictions) in enumerate(zip(checks.rows, checks.predictions, strict=True)):
        given_numbers = wrapped([cell for cell in row if not isinstance(cell, str)] or [0], "NAN")
        given_texts = _texts(cell for cell in row if isinstance(cell, str))
        label = checks.labels[place] if checks.labels else ""
        result = program.classes.index(label) if label else 0 if predictions[0] == predictions[0] else -1
        rows.append(f"{{{{{given_numbers}}}, {given_texts}, {{{wrapped(predictions, 'NAN')}}}, {result}}},")
    return _FILE.format(
        model=description.network.model.name,
        omission=omission(description.network, " * "),
        count=len(program.outputs),
        key_bytes=max((len(key.encode()) for key in keys), default=0) + 16,
        inputs=len(program.inputs),
        names="\n".join(f"const char *const {name}[] = {_texts(each)};" for name, each in lists.items()),
        constants="\n".join(
            f"static const double {name}[] = {{\n    {wrapped(values.ravel(), 'NAN')}\n}};"
            for name, values in program.constants.items()
        ),
        carried="".join(f"static double {name}[{first.size}];\n" for name, first in program.carried.items()),
        body=indented(body),
        result="(int)choice[0]" if program.classes else "0",
        checks=indented(rows),
        slack=checks.slack,
    )
