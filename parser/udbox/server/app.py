"""What each path answers."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from udbox.reports.messages import warn
from udbox.reports.sentences import service_page
from udbox.server.forms import read_fields
from udbox.server.lanes import Lanes
from udbox.server.menu import Menu
from udbox.server.parameters import Fields, read_order, text_of
from udbox.util.errors import UsageError

_STAGES = ["tokenizer", "tagger", "parser"]
_PAGE_CHARACTERS = 100_000
_PAGE_FIELDS = {"tokenizer": b"normalized_spaces", "tagger": b"", "parser": b"confidence"}
# The pipeline's remedies name the command line's flags, which neither a client nor the page's reader has.
_FOR_CLIENTS = {
    "give --model": "give the parameter model",
    "--model ": "model=",
    "use --from conllu": "send it to /process as input=conllu, with no tokenizer",
    "use --from jsonl": "send one record's text",
    "--from text, in udbox parse": "add the parameter tokenizer=",
    "`udbox models`": "/models",
}
_FOR_READERS = {
    "data: ": "",
    "data begins": "the text begins",
    "give --model": "choose",
    "--model xx": "“any language”",
    " (`udbox models` lists them)": "",
    "use --from conllu": "give it to `udbox view`, or send it to /process",
    "use --from jsonl": "paste one record's text",
}
_CREATIVE_COMMONS = re.compile(r"CC[ -](BY[A-Z-]*)[ -]([0-9]\.[0-9])")


@dataclass(frozen=True)
class Service:
    menu: Menu
    lanes: Lanes
    max_body: int

    def application(self) -> Starlette:
        paths = {
            "/": self.page,
            "/models": self.models,
            "/process": self.process,
            "/{prefix:path}/models": self.models,  # a client's URL may keep LINDAT's path, or a final slash
            "/{prefix:path}/process": self.process,
            "/weblicht/{stage}": _weblicht,
        }
        return Starlette(
            routes=[Route(path, answer, methods=["GET", "POST"]) for path, answer in paths.items()],
            exception_handlers=dict.fromkeys((HTTPException, UsageError, ClientDisconnect), _refusal),
        )

    async def models(self, request: Request) -> Response:
        await read_fields(request, self.max_body)
        return JSONResponse(
            {"models": dict.fromkeys(self.menu.offers, _STAGES), "default_model": self.menu.default}
        )

    async def process(self, request: Request) -> Response:
        answer, pieces = await self._answer(request, await read_fields(request, self.max_body), _FOR_CLIENTS)
        headers = {"X-Billing-Input-NFC-Len": str(answer.pop("letters"))}
        body = _as_json({**answer, "acknowledgements": _links(answer["licence"])}, pieces)
        if len(pieces) == 1:
            return Response("".join(body), 200, headers, JSONResponse.media_type)
        return StreamingResponse(body, 200, headers, JSONResponse.media_type)

    async def page(self, request: Request) -> Response:
        fields = await read_fields(request, self.max_body)
        text, answer, refusal = text_of(fields, "data"), None, HTTPException(200, "")
        try:
            if len(text) > _PAGE_CHARACTERS:
                cause = f"the text is longer than the page's limit of {_PAGE_CHARACTERS:,} characters"
                raise UsageError(cause, "paste a part of it, or send it to /process")
            if "data" in fields:
                asked = {"data": fields["data"], "model": fields.get("model", b""), **_PAGE_FIELDS}
                answer, pieces = await self._answer(request, asked, _FOR_READERS)
                answer["result"] = "".join(pieces)
        except (HTTPException, UsageError) as error:
            refusal = _as_http(error)
        chosen = text_of(fields, "model") or self.menu.default
        html = await run_in_threadpool(service_page, self.menu.labels(), chosen, text, answer, refusal.detail)
        return HTMLResponse(html, refusal.status_code, refusal.headers)

    async def _answer(
        self, request: Request, fields: Fields, terms: dict[str, str]
    ) -> tuple[dict[str, Any], list[str]]:
        """What the worker says of the result, and that in pieces."""
        offer, order = self.menu.find(text_of(fields, "model")), read_order(fields)
        if self.lanes.is_full:
            raise HTTPException(503, "the server's queue is full; try again shortly", {"Retry-After": "1"})
        waits = self.lanes.are_busy
        async with self.lanes.one_for(offer) as lane:
            if waits and await request.is_disconnected():
                raise ClientDisconnect
            result = await lane.run(offer, order)
        if result.outcome == "ok":
            result.value["warnings"] = [_reworded(each, terms) for each in result.value["warnings"]]
            return result.value, [*result.events, result.value.pop("result")]
        if result.outcome == "bad-input":
            raise HTTPException(400, _reworded(result.reason, terms))
        # A crash's last words may quote the text, so only its sender gets them.
        cause = "its worker crashed" if result.outcome == "crash" else result.reason
        warn(f"a request for {offer.name} failed: {cause}")
        remedy = "; send less text, or raise the server's --memory" * (result.outcome == "memory")
        raise HTTPException(500, f"the request failed: {result.reason}{remedy}")


def _reworded(message: str, terms: dict[str, str]) -> str:
    for flag, term in terms.items():
        message = message.replace(flag, term)
    return message


def _links(licence: str) -> list[str]:
    named = sorted(set(_CREATIVE_COMMONS.findall(licence)))
    deeds = (f"https://creativecommons.org/licenses/{kind.lower()}/{version}/" for kind, version in named)
    return ["https://universaldependencies.org/", *deeds]


def _as_json(answer: dict[str, Any], result: list[str]) -> Iterator[str]:
    """A piece at a time, since a result may be fifteen times the size of its text."""
    yield json.dumps(answer)[:-1] + ', "result": "'
    for piece in result:
        yield json.dumps(piece, ensure_ascii=False)[1:-1]
    yield '"}\n'


async def _weblicht(request: Request) -> Response:
    raise UsageError("the WebLicht interface is not supported", "use /process")


def _as_http(error: Exception) -> HTTPException:
    return error if isinstance(error, HTTPException) else HTTPException(400, str(error))


async def _refusal(request: Request, error: Exception) -> Response:
    refusal = _as_http(error)
    if refusal.status_code == 413:
        return _EarlyResponse(refusal.detail + "\n", 413, {"Connection": "close"})
    return PlainTextResponse(refusal.detail + "\n", refusal.status_code, refusal.headers)


class _EarlyResponse(PlainTextResponse):
    """It is sent at once, but ends when the client stops sending: many would miss it if we hung up."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": True})
        while (await receive()).get("more_body"):
            pass
        await send({"type": "http.response.body"})
