"""UDPipe's interface, with its real clients."""

import json
import re
import shutil
import subprocess
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlencode

import pytest
from udapi.core.document import Document
from udapi.tool.udpipeonline import UDPipeOnline

from service import ALL_STAGES, received, serving
from support import EXAMPLE, TINY_BUNDLE, TRUTH, conllu, copy_bundle, sentences_of, toy_treebank, udbox
from udbox.formats.sentence import DEPS, FORM, HEAD, LEMMA, MISC, UPOS
from udbox.server.menu import Menu
from udbox.util.errors import UsageError

pytestmark = pytest.mark.slow

TEXT = "  Grüße aus  Köln. Wir gehen\tzum Fluss.\r\n\r\nEs regnet.\n"
TOY = conllu(toy_treebank(5, 1))


def columns(result, start, stop=None):
    return [word[start : stop or start + 1] for each in sentences_of(result) for word in each.words]


@pytest.mark.parametrize(
    ("model", "data", "fields", "flags"),
    [
        ("en", (EXAMPLE / "en.txt").read_text(), {"tokenizer": "normalized_spaces"}, []),
        ("de", TEXT, {"tokenizer": "ranges", "parser": "confidence"}, ["--offsets", "--confidence"]),
        ("de", TEXT, {"tokenizer": "presegmented;normalized_spaces"}, ["--from", "lines"]),
        ("zh", "這個問題我們還沒有討論過。", {"tokenizer": "normalized_spaces"}, []),
        ("zh", "这个问题我们还没有讨论过。", {"tokenizer": "normalized_spaces"}, []),
        ("en", (TRUTH / "en.conllu").read_text(), {}, ["--tagger", "own"]),
    ],
    ids=["text", "ranges", "lines", "traditional", "simplified", "conllu"],
)
def test_it_writes_what_parse_writes(server, model, data, fields, flags):
    result = server.result(data, model=model, **{"tagger": "", "parser": "", **fields})
    assert (
        result.replace("# newdoc\n", "", bool(fields))
        == udbox("parse", "-m", model, *flags, stdin=data).stdout
    )


def test_an_answer_names_its_model_and_licence(server):
    response = received(server.send("GET", "/process?data=It+works.&tokenizer&tagger&parser"))
    answer = json.loads(response.text)
    assert response.headers["Content-Type"] == "application/json"
    assert (response.headers["Access-Control-Allow-Origin"], response.headers["X-Billing-Input-NFC-Len"]) == (
        "*",
        "8",
    )
    assert answer["model"].startswith("en") and answer["licence"] == "CC BY-SA 4.0"
    assert "https://creativecommons.org/licenses/by-sa/4.0/" in answer["acknowledgements"]
    heading = (
        f"= {answer['model']}\n# udbox_model_licence = CC BY-SA 4.0\n# newdoc\n# newpar\n# sent_id = 1\n"
    )
    assert heading in answer["result"]


def test_each_stage_runs_only_if_it_is_named(server):
    whole = server.result(TEXT, model="de", **ALL_STAGES)
    for stages in ({}, {"tagger": ""}, {"parser": ""}, {"tagger": "none", "parser": "none"}):
        result = server.result(TEXT, model="de", tokenizer="", **stages)
        for stage, start, stop in (("tagger", LEMMA, HEAD), ("parser", HEAD, DEPS)):
            blank = [["_"] * (stop - start)] * len(columns(whole, FORM))
            assert columns(result, start, stop) == (
                columns(whole, start, stop) if stages.get(stage) == "" else blank
            )


def test_conllu_keeps_what_no_stage_replaces(server):
    assert server.result(TOY) == TOY
    tagged, parsed = server.result(TOY, tagger=""), server.result(TOY, parser="")
    assert columns(tagged, HEAD, MISC + 1) == columns(TOY, HEAD, MISC + 1) != columns(parsed, HEAD, MISC + 1)
    assert columns(parsed, FORM, HEAD) == columns(TOY, FORM, HEAD) != columns(tagged, FORM, HEAD)


def test_a_long_result_comes_whole(server):
    long = TOY.replace("dol", 'd"ö\\𝔩') * 600
    assert len(long) > 1 << 19 and server.result(long) == long


def test_spaces_and_ranges_are_given_separately(server):
    def keys(options):
        return set(
            re.findall(r"[\t|](Space\w+|TokenRange)=", server.result(TEXT, model="de", tokenizer=options))
        )

    spaces = {"SpaceAfter", "SpacesAfter", "SpacesBefore"}
    assert (keys(""), keys("ranges")) == (spaces, spaces | {"TokenRange"})
    assert (keys("normalized_spaces"), keys("ranges;normalized_spaces")) == (
        {"SpaceAfter"},
        {"SpaceAfter", "TokenRange"},
    )


def test_ranges_count_the_characters_of_nfc(server):
    result = server.result(unicodedata.normalize("NFD", TEXT), model="de", tokenizer="ranges")
    for token in (token for each in sentences_of(result) for token in each.tokens()):
        start, end = map(int, token[MISC].partition("TokenRange=")[2].split(":"))
        assert TEXT[start:end] == token[FORM]
    assert server.result(TEXT, model="de", tokenizer="", output="plaintext") == TEXT


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("horizontal", "New\xa0York won\nYes\nNo\n"),
        ("horizontal=paragraphs", "New\xa0York won\nYes\n\nNo\n"),
        ("vertical", "New York\nwon\n\nYes\n\nNo\n\n"),
        ("vertical=paragraphs", "New York\nwon\n\nYes\n\n\nNo\n\n"),
        ("plaintext", "New York won Yes No "),
        ("plaintext=normalized_spaces", "New York won\nYes\n\nNo\n"),
    ],
)
def test_words_are_read_and_written_as_udpipe_does(server, output, expected):
    inputs = {
        "horizontal": "\ufeffNew\xa0York  won\r\nYes\n \nNo",
        "vertical": "New York\tX\r\nwon\n\nYes\n\n\nNo",
    }
    for name, data in inputs.items():
        assert server.result(data, input=name, output=output, tagger="", parser="") == expected


def test_a_multiword_token_is_text_and_its_words_are_words(server):
    assert " dol " in server.result(TOY, output="plaintext") and " do il " in server.result(
        TOY, output="horizontal"
    )


@pytest.mark.parametrize("data", ["", " \n"])
def test_no_words_give_an_empty_result(server, data):
    assert server.result(data, **ALL_STAGES) == server.result(data, parser="") == ""


def test_warnings_belong_to_their_request(server):
    foreign = re.sub(r"\t(NOUN|VERB|ADJ|PUNCT)\t", r"\tmy\1\t", TOY)
    assert "UPOS" in server.ask(foreign, parser="")["warnings"][0]
    assert (
        "'beam_search' was ignored"
        in server.ask("Fine.", tokenizer="", parser="beam_search=5")["warnings"][0]
    )
    assert server.ask("It works.", **ALL_STAGES)["warnings"] == []


@pytest.mark.parametrize(
    ("query", "warning"),
    [
        ("data=Salt+&+pepper&tokenizer", "parameter ' pepper' was ignored"),
        ("data=a&tokenizer&Parser", "parameter 'Parser' was ignored"),
        ("data=a&tokenizer&model=english-eslspok-ud-2.17", "no model of the treebank en_eslspok"),
        ("data=a&&tokenizer&model=english-ewt-ud-2.17&", None),
        ("data=a&tokenizer&model=english-ewt-ud-2.0", None),
    ],
)
def test_what_is_not_done_as_asked_gets_a_warning(server, query, warning):
    warnings = json.loads(received(server.send("POST", "/process", query)).text)["warnings"]
    assert [warning in each for each in warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("data", "fields", "for_a_client", "on_the_page"),
    [
        (TOY, ALL_STAGES, "as input=conllu", "udbox view"),
        ('{"text": "Yes."}', ALL_STAGES, "send one record", "paste one record"),
        ("Это совсем не английский текст.", ALL_STAGES, "model=xx", "“any language” parses"),
        ("# sent_id = 1\nPlain text, and more of it.\n", {}, "tokenizer=", "Trees"),
    ],
    ids=["conllu", "jsonl", "script", "text"],
)
def test_no_remedy_names_a_flag_of_parse(server, data, fields, for_a_client, on_the_page):
    answer = received(server.begin(data=data, **fields)).text
    page = received(server.send("POST", "/", urlencode({"data": data}))).text
    assert for_a_client in answer and on_the_page in page
    assert not re.search("--(from|model)", answer + page)


@pytest.mark.parametrize("prefix", ["/", "/services/udpipe/api"])
def test_a_clients_url_may_keep_its_path(server, prefix):
    for path in ("/models", "/process?data=Yes.&tokenizer"):
        usual, other = (received(server.send("GET", each + path)) for each in ("", prefix))
        assert (other.status, other.text) == (200, usual.text)


@pytest.mark.parametrize("cut", [0, 49, -4])
def test_a_url_may_have_its_letters_unescaped(server, cut):
    """The request comes in two parts, and its body must stay as it is."""
    head = "POST /process?tokenizer&output=plaintext&data=Grüße HTTP/1.1\r\nHost: x\r\nContent-Length: 4\r\n"
    request = f"{head}Connection: close\r\n\r\nßß".encode()
    with server.connect() as connection:
        connection.sendall(request[:cut])
        time.sleep(0.2)
        connection.sendall(request[cut:])
        answer = json.loads(connection.makefile("rb").read().partition(b"\r\n\r\n")[2])
    assert answer["result"] == "Grüße" and "'ßß' was ignored" in answer["warnings"][0]


def test_clients_at_once_get_their_own_answers(server):
    def ask(number):
        return server.result(f"Nummer {number} ist da.", model=("de", "en")[number % 2], **ALL_STAGES)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(40))) == list(map(ask, range(40)))


@pytest.mark.parametrize(
    ("data", "fields", "message"),
    [
        ("a", {"output": "matxin"}, "output format 'matxin' is not supported"),
        ("a", {"input": "generic_tokenizer"}, "input format 'generic_tokenizer' is not supported"),
        ("a", {"output": "conllu=v1"}, "'v1' is not supported"),
        ("a", {"tokenizer": "ranges;joint_with_parsing"}, "'joint_with_parsing' is not supported"),
        ("a", {"tokenizer": "ranges=file:server.log"}, "names a file is not supported"),
        ("a", {"model": "englsh"}, "'englsh' does not exist"),
        ("a", {"model": "akkadian-riao"}, "the server has none for Akkadian"),
        ("Plain text.", {"parser": ""}, "add the parameter tokenizer="),
        ("1\ta\t_\n", {"parser": ""}, "data:1: the line has 3 columns"),
        (b"ok\nGr\xfc\xdfe", {"tokenizer": ""}, "data:2: byte 0xFC is not valid UTF-8"),
        ("Это совсем не английский текст.", {"tokenizer": ""}, "Cyrillic script"),
    ],
)
def test_a_bad_request_is_told_why(server, data, fields, message):
    assert message in server.ask(data, 400, **fields)


@pytest.mark.parametrize(
    ("path", "body", "kind", "status", "message"),
    [
        ("/process", "tokenizer", None, 400, "'data' is missing"),
        ("/process", "data=a&data=b&tokenizer", None, 400, "more than once"),
        ("/process?data=a", "data=b&tokenizer", None, 400, "more than once"),
        ("/process", "{}", "application/json", 400, "'application/json' is not supported"),
        ("/process", "data=a", "multipart/form-data", 400, "damaged"),
        (
            "/process",
            '--b\r\nContent-Disposition: form-data; name="data"\r\n\r\ncut',
            "multipart/form-data; boundary=b",
            400,
            "cut short",
        ),
        ("/process", "a&" * 2000, None, 400, "over 1,000 parameters"),
        ("/weblicht/tag", "", None, 400, "not supported"),
        ("/elsewhere", "", None, 404, "Not Found"),
    ],
)
def test_an_error_is_plain_text(server, path, body, kind, status, message):
    response = received(server.send("POST", path, body, kind and {"Content-Type": kind}))
    assert (response.status, response.headers.get_content_type()) == (status, "text/plain")
    assert message in response.text and response.headers["Access-Control-Allow-Origin"] == "*"


def test_a_model_is_a_listed_name_and_never_a_path(server):
    listed = json.loads(received(server.send("POST", "/models")).text)
    assert listed["models"][listed["default_model"]] == ["tokenizer", "tagger", "parser"]
    for name in ("private", "./de", "de/", TINY_BUNDLE, f"../{server.log.parent.name}/private", "de\0"):
        assert "does not exist" in server.ask("a", 400, model=name, tokenizer="")
    answers = [
        server.ask("Gut.", model=name, **ALL_STAGES) for name in ("de", "german", "german-gsd-ud-2.17-251125")
    ]
    assert answers[0] == answers[1] and all(each["model"] in listed["models"] for each in answers)
    assert answers[0]["licence"] != "private" and answers[2]["model"].startswith("de")


@pytest.fixture(scope="module")
def menu():
    return Menu.of_all([], None)


@pytest.mark.parametrize(
    ("names", "meant"),
    [
        ("english English en eng english-ud", ("en", None)),
        ("english-ewt english-ewt-ud english-ewt-ud-2.17 english-ewt-ud-2.17-251125", ("en_ewt", None)),
        ("en_ewt en_ewt-ud-2.17-251125", ("en_ewt", None)),
        ("english-ud-2.0-170801 english-ud-2.0-conll17-170315", ("en", "2017")),
        ("ancient_greek-proiel-ud-2.5-191206", ("grc_proiel", None)),
        ("norwegian-bokmaal-ud-2.15-241121", ("no_bokmaal", None)),
    ],
)
def test_udpipes_names_and_their_prefixes(menu, names, meant):
    assert {(offer.name, offer.conventions) for offer in map(menu.find, names.split())} == {meant}


@pytest.mark.parametrize("name", ["englis", "english-", "english-nonesuch-ud-2.17", "-ud", "akkadian-riao"])
def test_no_other_name_is_a_model(menu, name):
    with pytest.raises(UsageError, match="does not exist"):
        menu.find(name)


def test_your_own_model_goes_by_its_treebank(tmp_path):
    copy_bundle(tmp_path / "letters", "en_letters")
    assert Menu.of_all([tmp_path], None).find("en_letters").name == "en_letters"


def test_the_chosen_models_alone_are_offered(tmp_path):
    copy_bundle(tmp_path / "mine", "hu")
    copy_bundle(tmp_path / "more" / "zz")
    with serving(tmp_path, "-m", "mine", "-m", "zz", "--models", "more") as server:
        listed = json.loads(received(server.send("GET", "/models")).text)
        assert (list(listed["models"]), listed["default_model"]) == (["mine", "zz"], "mine")
        names = [server.ask(TOY, parser="", model=name)["model"] for name in ("", "hungarian-szeged", "zz")]
        assert names == ["mine", "mine", "zz"] and "does not exist" in server.ask(TOY, 400, model="en")


def test_udapis_client(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    client = UDPipeOnline("english-ewt-ud-2.17-251125", server=server.url)
    assert {"en", "de"} < set(client.list_models())
    assert client.segment_text("It works. We like it.") == ["It works.", "We like it."]
    for text in ("It works. We like it.", "Good morning"):
        (document := Document()).create_bundle().create_tree().text = text
        client.process_document(document, ranges=True)
        (tree,) = document.trees
        words = tree.descendants
        assert len(tree.children) == 1 and words[-1].misc["TokenRange"].endswith(f":{len(text)}")
    before = [(word.upos, word.deprel) for word in words]
    words[0].upos = words[0].deprel = "X"
    client.tag_parse_tree(tree)
    assert [(word.upos, word.deprel) for word in words] == before
    by_multipart = client.perform_request({"data": "Ça va.", "input": "conllu", **ALL_STAGES})
    assert by_multipart == server.result("Ça va.", **ALL_STAGES)


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
@pytest.mark.parametrize(
    "arguments",
    [
        ["-F", "data=@text", "-F", "tokenizer=", "-F", "tagger=", "-F", "parser="],
        [
            "-F",
            "data=@utf-16",
            "-F",
            "tokenizer=",
            "-F",
            "tagger=",
            "-F",
            "parser=",
            "-H",
            "Transfer-Encoding: chunked",
        ],
        ["--data-urlencode", "data@text", "-d", "tokenizer&tagger&parser", "--http2"],
        ["--data-urlencode", "data@text", "-d", "tokenizer&tagger&parser", "--get"],
        ["--get", "-d", "tokenizer&tagger&parser&data=" + quote(TEXT).replace("%C3%BC", "ü")],
        ["--data-binary", f"tokenizer=&tagger=&parser=&data={TEXT}"],
    ],
)
def test_curl(server, tmp_path, arguments):
    (tmp_path / "text").write_bytes(TEXT.encode())
    (tmp_path / "utf-16").write_bytes(TEXT.encode("utf-16"))
    command = [
        "curl",
        "--noproxy",
        "*",
        "--fail",
        *arguments,
        f"{server.url}/process?{urlencode({'model': 'de'})}",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(done.stdout) == server.ask(TEXT, model="de", **ALL_STAGES)
    assert ["_"] not in columns(json.loads(done.stdout)["result"], UPOS)
