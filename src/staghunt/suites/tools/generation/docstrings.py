"""What an environment's file says about its state. The file is parsed, and never run."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from staghunt.environments.catalogue import EnvironmentInfo


def state_docstrings(info: EnvironmentInfo) -> list[str]:
    """The docstrings of the file and of the state's fields. The JSON Schema lacks both."""
    if info.is_mock:
        return []
    module = ast.parse(info.source.read_bytes())
    classes = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
    lines = [ast.get_docstring(module) or ""]
    for name in (info.state["title"], *info.state.get("$defs", ())):
        if name in classes:
            fields = dict(_field_docstrings(classes[name], classes))
            lines += (f"{name}.{field}: {text}" for field, text in fields.items())
    return [" ".join(line.split()) for line in lines if line]


def _field_docstrings(
    node: ast.ClassDef, classes: dict[str, ast.ClassDef]
) -> Iterator[tuple[str, str]]:
    for base in node.bases:
        parent = classes.get(ast.unparse(base))
        if parent and parent.lineno < node.lineno:
            yield from _field_docstrings(parent, classes)
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(ast.Constant(str(text))):
                if not field.startswith("_"):
                    yield field, text
