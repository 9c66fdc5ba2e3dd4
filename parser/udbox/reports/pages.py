"""Self-contained pages, from the Jinja2 templates in templates/. Every value is escaped."""

from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from udbox.reports.messages import plain
from udbox.util.output import atomic_file

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def write_page(path: Path, template: str, **values: object) -> None:
    """The page is written as it is rendered, so a value may be a generator of any length."""
    with atomic_file(path) as file:
        file.writelines(_environment().get_template(template).generate(values))


@cache
def _environment() -> "Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("udbox.reports"),
        autoescape=True,
        finalize=_shown,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["as_url"] = _as_url
    return environment


def _as_url(content: str, media_type: str) -> str:
    """A file inside a link, which a browser can save without a script."""
    return f"data:{media_type};base64,{b64encode(content.encode()).decode()}"


def _shown(value: object) -> object:
    """What a template prints for a value, before escaping. Floats are mostly coordinates."""
    if hasattr(value, "__html__"):  # a macro's output
        return value
    return f"{value:.1f}" if isinstance(value, float) else plain(str(value))
