"""A request's parameters, from its query and its body.

They stay bytes. Starlette's own forms would turn bad UTF-8 into other letters, and write files to disk.
"""

from contextlib import suppress
from urllib.parse import unquote_to_bytes

from python_multipart.exceptions import FormParserError
from python_multipart.multipart import Field, File, FormParser, parse_options_header
from starlette.exceptions import HTTPException
from starlette.requests import Request

from udbox.server.parameters import Fields
from udbox.util.errors import UsageError, quoted
from udbox.util.sizes import format_size

_URLENCODED, _MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
_MOST_FIELDS = 1000
_Pairs = list[tuple[bytes, bytes]]


async def read_fields(request: Request, max_body: int) -> Fields:
    pairs = _urlencoded(request.scope["query_string"])
    if body := await _body(request, max_body):
        pairs += _form(request, body)
    if sum(name == b"data" for name, _ in pairs) > 1:
        raise UsageError("the parameter 'data' is given more than once", "send one text in each request")
    return {name.decode(errors="replace"): value for name, value in pairs}


def _form(request: Request, body: bytes) -> _Pairs:
    kind, options = parse_options_header(request.headers.get("content-type", _URLENCODED))
    if (name := kind.decode("latin-1").lower()) not in (_URLENCODED, _MULTIPART):
        raise UsageError(
            f"the content type {quoted(name)} is not supported", f"send {_URLENCODED} or {_MULTIPART}"
        )
    return _urlencoded(body) if name == _URLENCODED else _multipart(body, options.get(b"boundary"))


async def _body(request: Request, limit: int) -> bytes:
    def check(size: int) -> None:
        if size > limit:
            cause = f"the request is larger than the limit of {format_size(limit)}"
            raise HTTPException(413, f"{cause}; send the text in parts, or raise the server's --max-body")

    check(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        check(len(body) + len(chunk))
        body += chunk
    return bytes(body)


def _urlencoded(form: bytes) -> _Pairs:
    _check_count(form.count(b"&"))
    pairs = (each.partition(b"=") for each in form.replace(b"+", b" ").split(b"&") if each)
    return [(unquote_to_bytes(name), unquote_to_bytes(value)) for name, _, value in pairs]


def _multipart(body: bytes, boundary: bytes | None) -> _Pairs:
    parts: _Pairs = []
    ends: list[None] = []

    def add(part: Field | File) -> None:
        _check_count(len(parts))
        if isinstance(part, File):
            part.file_object.seek(0)
        parts.append(
            (part.field_name or b"", part.file_object.read() if isinstance(part, File) else part.value or b"")
        )

    with suppress(FormParserError):
        in_memory = {"MAX_MEMORY_FILE_SIZE": len(body)}
        FormParser(_MULTIPART, add, add, lambda: ends.append(None), boundary, config=in_memory).write(body)
    if not ends:
        raise UsageError("the multipart body is damaged or cut short", "check its boundary")
    return parts


def _check_count(fields: int) -> None:
    if fields >= _MOST_FIELDS:
        raise UsageError(f"the request has over {_MOST_FIELDS:,} parameters", "percent-encode the text")
