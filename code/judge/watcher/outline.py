"""Python's syntax tree, in the form that `src/source/mod.rs` gives to every language."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from typing import Any

KINDS = {
    **dict.fromkeys(["FunctionDef", "AsyncFunctionDef"], "Function"),
    **dict.fromkeys(["For", "While", "comprehension"], "Loop"),
    **dict.fromkeys(["ListComp", "SetComp", "DictComp", "GeneratorExp"], "Comprehension"),
    **dict.fromkeys(["Assign", "AugAssign", "AnnAssign", "NamedExpr"], "Assign"),
    **dict.fromkeys(["Global", "Nonlocal"], "Preamble"),
    **dict.fromkeys(["JoinedStr", "Import", "ImportFrom", "MatchValue"], "Fixed"),
    **{name: name for name in ["If", "Return", "Break", "Continue", "Call", "Compare", "Name"]},
    "IfExp": "Choice",
    "Expr": "Statement",
    "BinOp": "Arithmetic",
    "Subscript": "Index",
    "Attribute": "Member",
    "arg": "Variable",
}
ROLES = {
    **dict.fromkeys(["test", "ifs"], "Test"),
    **dict.fromkeys(["left", "target", "targets"], "Left"),
    **dict.fromkeys(["right", "comparators", "value"], "Right"),
    **dict.fromkeys(["args", "slice"], "Argument"),
    **dict.fromkeys(["body", "elt"], "Body"),
    "orelse": "Else",
    "func": "Callee",
    "iter": "Over",
}


def kind_of(node: ast.AST) -> str:
    if isinstance(node, ast.BoolOp):
        return type(node.op).__name__
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return "Not"
    if isinstance(node, ast.Constant):
        return {int: "Number", bool: "Boolean"}.get(type(node.value), "Other")
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return "Variable"
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return "Preamble"
    return KINDS.get(type(node).__name__, "Other")


def outline(source: str) -> list[list[Any]]:
    """Each node's kind, role, first byte, last byte and parent. A parent precedes its children."""
    data = source.encode()
    starts = [0, 0] + [match.end() for match in re.finditer(b"\n", data)]
    nodes: list[list[Any]] = []

    def add(kind: str, role: str, start: int, end: int, parent: int) -> int:
        nodes.append([kind, role, start, end, parent])
        return len(nodes) - 1

    def span(node: Any) -> tuple[int, int]:  # noqa: ANN401
        if hasattr(node, "end_lineno"):
            last = starts[node.end_lineno] + node.end_col_offset
            return starts[node.lineno] + node.col_offset, last
        spans = [span(it) for it in ast.walk(node) if hasattr(it, "end_lineno")]
        return min(spans)[0], max(end for _, end in spans)

    def function(node: Any, at: int) -> None:  # noqa: ANN401
        opens = data.index(b"(", nodes[at][2])
        end = len(data[:opens].rstrip())
        add("Other", "Name", end - len(data[nodes[at][2] : end].split()[-1]), end, at)
        parts = [it for it in ast.iter_child_nodes(node.args)]
        closes = data.index(b")", max([opens, *(span(it)[1] for it in parts)]))
        parameters = add("Parameters", "None", opens, closes + 1, at)
        for part in sorted(parts, key=span):
            if isinstance(part, ast.arg):
                start = span(part)[0]
                add("Variable", "Parameter", start, start + len(part.arg.encode()), parameters)
        block(node.body, "Body", at)

    def block(statements: list[Any], role: str, parent: int) -> None:
        start = span(statements[0])[0]
        for decorator in getattr(statements[0], "decorator_list", [])[:1]:
            start = data.rindex(b"@", 0, span(decorator)[0])
        at = add("Block", role, start, span(statements[-1])[1], parent)
        for statement in statements:
            visit(statement, "None", at)

    def visit(node: ast.AST, role: str, parent: int) -> None:
        kind = kind_of(node)
        if kind == "Assign" and isinstance(node, ast.stmt):
            parent, role = add("Statement", role, *span(node), parent), "None"
        at = add(kind, role, *span(node), parent)
        if kind == "Function":
            return function(node, at)
        for field, value in ast.iter_fields(node) if kind not in ("Fixed", "Preamble") else ():
            children = value if isinstance(value, list) else [value]
            role = "Left" if field == "value" and kind in ("Index", "Member") else ROLES.get(field)  # type: ignore[assignment]
            if children and isinstance(children[0], ast.stmt):
                block(children, role or "None", at)
            elif field != "annotation":
                for child in children:
                    if isinstance(child, ast.AST) and (
                        hasattr(child, "end_lineno") or field in ("generators", "cases")
                    ):
                        visit(child, role or "None", at)

    root = add("Block", "None", 0, len(data), 0)
    for statement in ast.parse(source).body:
        visit(statement, "None", root)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            end = data.find(b"\n", starts[token.start[0]]) % (len(data) + 1)
            add("Comment", "None", end - len(token.string.encode()), end, root)
    return nodes
