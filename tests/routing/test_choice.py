"""Routing among bundles of many treebanks, with a made-up set of shipped models."""

import json
import os
import random
import re
from dataclasses import replace

import pytest
import regex
from click.testing import CliRunner

from support import FIXTURES, conllu, copy_bundle, make_task, toy_treebank
from udbox.bundle.manifest import Manifest, Member
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.cli import models as models_command
from udbox.reports.credits import credits
from udbox.routing.agreement import measure_agreement
from udbox.routing.choice import choose_model
from udbox.routing.registry import find_models
from udbox.routing.router import Router
from udbox.routing.table import RoutingTable
from udbox.routing.warnings import routing_warnings
from udbox.task import catalogue
from udbox.task.metadata import TaskSet
from udbox.util import shipped_data
from udbox.util.errors import InputError, ModelError, UsageError
from udbox.util.sizes import GIB, MIB

# Folder: each member's key, the part that it saw, and thousands of words.
SHIPPED = {
    "en": "en train 200, en_lines train 50, en_ewt.current train 200",
    "northern": "de dev 12, de_gsd.current dev 12, sv dev 10, sv_lines train 48, no_nynorsk dev 30, "
    "no_bokmaal dev 36, af_afribooms.current train 34",
    "others": "ur dev 14, tr train 38, tr_atis.current train 36, tr_boun.current dev 12, cs_cac dev 11, "
    "cs_cltt train 16, cs_cltt.current train 20, es dev 37, es_ancora dev 52, "
    "la dev 10, la_llct.current train 33",
    "sme": "sme sample 0, sme_giella.current train 17",
    "xx": "xx train 900",
}


def write_members(folder, listed, licence="CC BY-SA 4.0"):
    members = {}
    for key, part, thousands in map(str.split, listed.split(", ")):
        code, _, conventions = key.partition(".")
        data = {
            "words": 1000 * int(thousands),
            "parts": [part],
            "licence": licence,
            "credit": f"{code}'s makers",
        }
        scores = {"LAS": 70.0, "measured_on": "held-out sentences"}
        members[key] = Member(code, 50 * int(thousands), data, scores, conventions or "2017")
    manifest = Manifest(
        "covington", next(iter(members)), 1, {"licence": licence}, {}, 1, {}, treebanks=members
    )
    write_bundle(folder, manifest, {"encoder.npz": b"", **{f"{key}.udpipe.model": b"" for key in members}})


@pytest.fixture(scope="module")
def shipped_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipped")
    for name, listed in SHIPPED.items():
        write_members(folder / name, listed)
    return folder


@pytest.fixture(autouse=True)
def shipped(shipped_folder, monkeypatch):
    monkeypatch.setattr(shipped_data, "MODELS", shipped_folder)


@pytest.fixture
def table(tmp_path):
    def written(text):
        (tmp_path / "routing.yaml").write_text(text)
        return tmp_path / "routing.yaml"

    return written


def route(code, *folders, table=None, release=None, files=("r", "p"), **options):
    language, _, suffix = code.partition("_")
    router = Router(find_models(folders), RoutingTable.read(table), **options)
    return router.route(TaskSet(language, suffix, *files, "o", "g", release))


def first(*arguments, **options):
    candidate = route(*arguments, **options).candidates[0]
    return f"{candidate.rule}:{candidate.model.name}"


@pytest.mark.parametrize(
    ("code", "in_2017", "today"),
    [
        ("en", "exact:en", "exact:en_ewt.current"),
        ("en_ewt", "exact:en", "exact:en_ewt.current"),
        ("en_lines", "exact:en_lines", "exact:en_lines"),
        ("en_pud", "unsuffixed:en", "unsuffixed:en_ewt.current"),
        ("af", "largest:af_afribooms.current", "largest:af_afribooms.current"),
        ("es_pud", "unsuffixed:es", "unsuffixed:es"),
        ("sv_pud", "largest:sv_lines", "largest:sv_lines"),
        ("cs_pdtc", "largest:cs_cac", "largest:cs_cac"),
        ("cs_cltt", "exact:cs_cltt", "exact:cs_cltt.current"),
        ("tr", "exact:tr", "largest:tr_boun.current"),
        ("tr_imst", "exact:tr", "exact:tr"),
        ("tr_atis", "exact:tr_atis.current", "exact:tr_atis.current"),
        ("la", "exact:la", "exact:la"),
        ("sme", "exact:sme_giella.current", "exact:sme_giella.current"),
        ("nn", "relative:no_nynorsk", "relative:no_nynorsk"),
        ("hi_pud", "relative:ur", "relative:ur"),
        ("ta", "fallback:xx", "fallback:xx"),
    ],
)
def test_run_and_parse_choose_alike_under_either_conventions(code, in_2017, today):
    assert (first(code), first(code, conventions="current")) == (in_2017, today)
    assert first(code, release="2.16") == today and first(code, release="2.0") == in_2017
    assert choose_model(code, conventions="2017").name == in_2017.partition(":")[2]
    assert (
        choose_model(code).name == choose_model(code, conventions="current").name == today.partition(":")[2]
    )


def test_the_flag_overrides_the_table_and_the_table_the_release(table):
    assert first("en", table=table("conventions: 2017"), release="2.16") == "exact:en"
    assert first("en", table=table("conventions: current")) == "exact:en_ewt.current"
    assert first("en", table=table("conventions: current"), conventions="2017") == "exact:en"


def test_the_released_policies_ignore_how_much_a_model_saw(table):
    assert first("sv_pud", table=table("policy: unsuffixed")) == "unsuffixed:sv"
    assert first("sv_pud", table=table("policy: largest")) == "largest:sv"
    assert first("es_pud", table=table("policy: largest")) == "largest:es_ancora"


def test_a_downloaded_model_gives_way_to_the_default_conventions(tmp_path):
    copy_bundle(tmp_path / "best", "en_ewt", conventions="current", provenance={"segmenter_of": "en"})
    assert first("en", tmp_path) == "exact:en" and choose_model("en", [tmp_path]).name == "best"
    assert choose_model("en", [tmp_path], conventions="2017").name == "en"


def test_a_users_model_is_not_displaced_by_a_shipped_one(tmp_path):
    copy_bundle(tmp_path / "my-de", "de_gsd")
    copy_bundle(tmp_path / "my-sme", "sme", sentences=20)
    copy_bundle(tmp_path / "my-af", "af")
    for code in ("de", "sme", "af_afribooms"):
        name = f"my-{code.partition('_')[0]}"
        assert first(code, tmp_path, release="2.16").endswith(f":{name}")
        assert choose_model(code, [tmp_path]).name == name
    assert first("de", tmp_path, conventions="current") == "exact:de_gsd.current"
    assert choose_model("swe", [copy_bundle(tmp_path / "mine", "swe")]).name == "mine"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *(
            (name, "de_gsd.current")
            for name in ("de", "DE", "de_gsd", "German", "german", "deu", "UD_German-GSD")
        ),
        ("northern", "de"),
        ("de_gsd.current", "de_gsd.current"),
        ("en.current", "en_ewt.current"),
        ("northern/sv", "sv"),
        ("sme/sme", "sme"),
        ("Norwegian", "no_bokmaal"),
        ("nb", "no_bokmaal"),
        ("xx", "xx"),
    ],
)
def test_names(name, expected):
    choice = choose_model(name)
    assert (choice.name, choice.warnings) == (expected, ())


def test_a_folder_gives_its_default_member_or_the_one_named(shipped_folder):
    assert choose_model(shipped_folder / "en").name == "en"
    assert choose_model(shipped_folder / "en", conventions="current").name == "en_ewt.current"
    assert choose_model(shipped_folder / "en" / "en_lines").name == "en_lines"


def test_a_name_breaks_a_tie_within_its_folder(tmp_path):
    copy_bundle(tmp_path / "hu", las=50)
    copy_bundle(tmp_path / "better", "hu", las=60)
    names = [choose_model(name, [tmp_path]).name for name in ("hu", "better", "Hungarian", "hu_szeged")]
    assert names == ["hu", "better", "better", "better"]


@pytest.mark.parametrize(("name", "meant"), [("Germn", "German"), ("cz", "cs")])
def test_an_unknown_name_gets_the_nearest(name, meant):
    with pytest.raises(ModelError, match=f"there is no model '{name}'; did you mean '{meant}'.*udbox models"):
        choose_model(name)


def test_an_unknown_treebank_gets_its_languages_model():
    choice = choose_model("de_gds")
    assert choice.name == "de_gsd.current" and choice.warnings[0].endswith("did you mean 'de_gsd'?")


def test_one_language_needs_only_its_own_manifest(monkeypatch):
    read, folders = Manifest.read, []
    monkeypatch.setattr(Manifest, "read", lambda path: folders.append(path.parent.name) or read(path))
    assert choose_model("German").name == "de_gsd.current" and folders == ["northern"]


def test_a_manifest_in_any_style_is_not_overlooked(tmp_path):
    path = copy_bundle(tmp_path / "mine", "de") / "model.yaml"
    text = path.read_text()
    for written in ('"treebank" : "DE"', "treebank: &code de", "treebank:\n  de", "treebank: !!str de"):
        for encoding in ("utf-8", "utf-16"):
            path.write_text(text.replace("treebank: de", written), encoding)
            assert choose_model("de", [tmp_path]).name == "mine"


def test_members_and_folders_in_pins_and_budgets(table):
    path = table(
        "pins: {de: northern/sv, sv_pud: northern, ta: northern, en: en_ewt.current, es: de_gsd}\n"
        "budgets: {northern: 300MiB, sv: 200MiB}"
    )
    found = [route(code, table=path).candidates[0] for code in ("de", "sv_pud", "ta", "en", "es")]
    assert [each.model.name for each in found] == ["sv", "sv_lines", "de", "en_ewt.current", "de"]
    assert [each.budget for each in found] == [200 * MIB, 300 * MIB, 300 * MIB, GIB, 300 * MIB]


def test_a_table_may_name_members_by_the_folders_that_an_earlier_release_had(table):
    path = table(
        "pins: {de: germanic/sv, af: germanic, ta: germanic, en_pud: germanic-2017, cs: germanic/de}\n"
        "budgets: {germanic: 300MiB, germanic-2017/en_lines: 200MiB}\nfallback: [balto-slavic/cs_cac]"
    )
    found = [route(code, table=path).candidates[0] for code in ("de", "af", "ta", "en_pud", "ko")]
    assert [each.model.name for each in found] == [
        *("sv", "af_afribooms.current", "de_gsd.current", "en_lines", "cs_cac")
    ]
    assert [each.budget for each in found] == [300 * MIB] * 3 + [200 * MIB, GIB]
    with pytest.raises(UsageError, match="which is not a model"):  # it never was in that folder
        route("cs", table=path)


def test_a_relative_in_another_script_is_read_by_its_tags(table):
    hindi, swiss = route("hi").candidates[0], route("gsw", source="raw").candidates[0]
    assert (hindi.sources[0], hindi.foreign_language, swiss.foreign_language) == ("psegmor", True, False)
    assert first("hi", source="raw") == first("hi", files=("r", "")) == "fallback:xx"
    choice = choose_model("Hindi")
    assert choice.foreign_language and "no model for Hindi, so that of Urdu" in choice.warnings[0]


def test_a_relative_that_is_another_language_serves_only_raw_text():
    assert first("gsw_uzh", source="raw") == first("gsw", files=("r", "")) == "relative:de"
    assert first("gsw", source="raw", conventions="current") == "relative:de_gsd.current"
    assert first("gsw") == first("gsw", source="psegmor") == "fallback:xx"
    assert (choose_model("gsw").name, choose_model("yi").name) == ("de_gsd.current", "xx")


def test_a_table_overrides_the_relatives(table):
    path = table("relatives: {hi: [], ta: [fi, tr]}")
    assert [first(code, table=path) for code in ("hi", "ta", "nn")] == [
        "fallback:xx",
        "relative:tr",
        "relative:no_nynorsk",
    ]
    assert first("hi", table=table("fallback: [es]")) == "fallback:es"


@pytest.mark.parametrize(
    ("code", "options", "source", "reason"),
    [
        ("en", {}, "raw", "saw the treebank's training set"),
        ("de_pud", {}, "psegmor", "only a dev set; the organisers had 14,118 sentences"),
        ("cs_pud", {}, "psegmor", "the organisers had a large training set"),
        ("de", {"conventions": "current"}, "raw", "other conventions"),
        ("de", {"files": ("r", "")}, "raw", "no other file"),
        ("de", {"source": "raw"}, "raw", "--source raw"),
        ("ta", {}, "psegmor", "not made for this language"),
        ("af", {"release": "2.16"}, "raw", "its own tokenizer"),
    ],
)
def test_auto_takes_the_start_with_more_data_behind_it(code, options, source, reason):
    candidate = route(code, **options).candidates[0]
    assert (candidate.sources[0], candidate.needs_check) == (source, False) and reason in candidate.reason


@pytest.mark.parametrize("code", ["af", "sme"])
def test_where_the_organisers_had_no_data_the_words_decide(code):
    planned = route(code)
    assert (planned.candidates[0].sources[0], planned.candidates[0].needs_check) == ("raw", True)
    good, bad = (planned.checked(share).candidates[0] for share in (0.9, 0.4))
    assert (good.sources[0], bad.sources[0], bad.needs_check) == ("psegmor", "raw", False)
    assert bad.reason.startswith("only 40% of")


def test_agreement_tells_a_fitting_psegmorfile_from_nonsense(tmp_path):
    sentences = toy_treebank(40, 5)
    task = make_task(tmp_path, {"qaa": sentences})

    def measured():
        files = str(task / "qaa.txt"), str(task / "qaa-udpipe.conllu")
        return measure_agreement(str(FIXTURES / "bundle-format-3"), "qaa_toy", *files, "qaa")["agreement"]

    assert measured() > 0.9
    chance = random.Random(1)
    for word in (word for sentence in sentences for word in sentence.words):
        word[3] = chance.choice(["NOUN", "VERB", "X"])
    (task / "qaa-udpipe.conllu").write_text(conllu(sentences))
    assert 0.1 < measured() < 0.4


def test_scores_break_a_tie_only_when_measured_alike(tmp_path):
    for name, las, tags in [
        ("a", 80, "gold"),
        ("b", 69, "predicted"),
        ("c", 70, "predicted"),
        ("d", 81, "gold"),
    ]:
        copy_bundle(tmp_path / name, "hu", dev_scores={"LAS": las, "measured_on": f"dev set, {tags} tags"})
    assert [each.model.name for each in route("hu", tmp_path).candidates][:4] == ["c", "b", "d", "a"]
    copy_bundle(tmp_path / "e", "hu", sentences=9000, dev_scores={"LAS": 60, "measured_on": "held-out"})
    assert first("hu", tmp_path) == "exact:e"


def test_a_manifest_says_whether_it_was_scored_on_gold_tags(tmp_path):
    for name, is_gold, where in [("a", True, "dev set"), ("b", False, "no gold tags")]:
        copy_bundle(tmp_path / name, "hu", dev_scores={"LAS": 70, "measured_on": where, "gold_tags": is_gold})
    assert first("hu", tmp_path) == "exact:b"


def test_restricted_models_are_found_once_installed(tmp_path, monkeypatch):
    assert first("fi") == "fallback:xx"
    write_members(tmp_path / "udbox_models_restricted" / "models" / "finnic", "fi dev 18", "CC BY-NC-SA 4.0")
    (tmp_path / "udbox_models_restricted" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    model = route("fi").candidates[0].model
    assert (model.name, model.is_shipped, model.manifest.is_restricted) == ("fi", True, True)


def warnings_for(codes, path=None):
    router = Router(find_models(), RoutingTable.read(path))
    return routing_warnings(router, [router.route(TaskSet(code, "", "r", "p", "o", "g")) for code in codes])


def test_a_mistyped_lcode_gets_a_warning():
    assert warnings_for(["de", "ta", "hi"]) == []
    meant = [re.findall("'(.*?)'", each) for each in warnings_for(["ger", "jp", "germann", "q7"])]
    assert meant == [["ger", "de"], ["jp", "ja"], ["germann", "de"], ["q7"]]


def test_the_catalogue_is_consistent():
    assert [*map(catalogue.canonical, ["cs_pdtc", "kmr_kurmanji"])] == ["cs", "kmr"]
    for code, treebank in catalogue.treebanks().items():
        assert catalogue.language_name(code) == treebank.language_name
    for code, language in catalogue.languages().items():
        assert {catalogue.code_for_name(name) for name in (*language.names, *language.other_codes)} == {code}
        assert all(catalogue.is_known(f"{code}_{suffix}") for suffix in language.specialised_treebanks)
        assert regex.compile("".join(rf"\p{{Script={script}}}" for script in language.scripts)).pattern
    for lines in RoutingTable.read().shipped_relatives.values():
        assert all(catalogue.is_known(each) for code in lines for each in (code, *lines[code]))


def test_models_are_listed_by_language():
    def run(*arguments):
        return CliRunner().invoke(models_command.command, arguments, catch_exceptions=False).stdout

    rows = [re.split(" {2,}", line) for line in run().split("\n\n")[0].splitlines()[1:]]
    assert [row[0] for row in rows] == sorted((row[0] for row in rows), key=str.lower)
    assert "German de 2017 covington 12,000 dev 70.00 (1) CC BY-SA 4.0" in [" ".join(row[:8]) for row in rows]
    assert "(1) LAS on: held-out sentences" in run()
    assert [entry["name"] for entry in json.loads(run("German", "--json"))] == ["de", "de_gsd.current"]
    assert "| `de_gsd.current` | German | CC BY-SA 4.0 | de_gsd's makers |" in run("--credits")


def test_credits_keep_a_manifests_text_as_text(tmp_path):
    whole = Bundle.open(FIXTURES / "bundle-format-2").manifest
    data = {"licence": "LGPLLR", "sources": [{"treebank": "fi", "credit": "A | <b>B</b>\n*C*"}]}
    write_bundle(tmp_path / "mine", replace(whole, treebank="et", training_data=data), {"a.npz": b""})
    text = credits(find_models([tmp_path])[:1])
    assert "| `mine` | LGPLLR (restricted) | et | fi |" in text
    assert r"| `fi` | Finnish | not stated | A \| \<b\>B\</b\> \*C\* |" in text


def test_credits_give_a_treebank_one_row_with_its_own_licence(tmp_path):
    for name, licence in {"taught": "CC BY-SA 4.0", "plain": "CC BY 4.0"}.items():
        data = {"sentences": 9, "licence": licence, "credit": "its makers"}
        copy_bundle(tmp_path / name, "qaa", training_data=data)
    rows = credits([each for each in find_models([tmp_path]) if not each.is_shipped]).splitlines()
    assert [row.split(" | ")[2] for row in rows if "its makers" in row] == ["CC BY 4.0"]


SYSTEMS = """\
systems:
  theirs: {command: [sh, "{input}"], reads: psegmor, treebanks: [de_gsd, no, es]}
  tagged: {command: [sh], reads: udpipe}
"""


def test_systems_are_routed_ahead_of_bundles(table):
    path = table(SYSTEMS + "pins: {sv: tagged}\nfallback: [tagged, xx]\nbudgets: {theirs: 2GiB}")
    german = route("de", table=path).candidates
    assert [each.model.name for each in german] == ["theirs", "de", "tagged", "xx"]
    assert (german[0].sources, german[0].budget) == (("psegmor",), 2 * GIB)
    codes = ("de_pud", "no_nynorsk", "es_ancora", "ta")
    expected = ["unsuffixed:theirs", "unsuffixed:theirs", "exact:es_ancora", "fallback:tagged"]
    assert [first(code, table=path, conventions="current") for code in codes] == expected
    pinned = route("sv", table=path).candidates[0]
    assert (pinned.model.system.name, pinned.sources, pinned.preprocessor.name) == ("tagged", ("raw",), "sv")
    assert warnings_for(["de"], path) == []
    assert choose_model("sv", routing=path).name == "sv"
    with pytest.raises(UsageError, match="is a system"):
        choose_model("theirs", routing=path)


def test_a_command_is_kept_as_written_and_filled_once(table):
    path = table('systems: {s: {command: [sh, 1.10, 007, no, "-l={lcode}", "{code}", "f({x})"], reads: raw}}')
    system = RoutingTable.read(path).systems["s"]
    filled = system.arguments(lcode="-a b", code="{lcode}; ls")
    assert filled[1:] == ["1.10", "007", "no", "-l=-a b", "{lcode}; ls", "f({x})"]
    with pytest.raises(InputError, match="would take '--help' for an option"):
        system.arguments(lcode="de", code="--help")


def test_a_missing_program_is_found_before_the_run(table, tmp_path):
    path = table("systems:\n  s:\n    command: [./parse]\n    reads: raw\n    treebanks: [de_gds]")
    missing, mistyped = warnings_for(["de"], path)
    assert "routing.yaml:3: cannot find the program './parse'" in missing and "mean 'de_gsd'" in mistyped
    (tmp_path / "parse").touch()
    assert "make it executable" in warnings_for(["de"], path)[0]
    (tmp_path / "parse").chmod(0o755)
    assert warnings_for(["de"], path) == [mistyped]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("command: sh parse\n    reads: raw", "3: 'command' must be a list"),
        ("command: []\n    reads: raw", "3: 'command' must be a list"),
        ("command: [sh, {input}]\n    reads: raw", "3: .*put quotes around a placeholder"),
        ('command: [sh, "{inptu}"]\n    reads: raw', "3: there is no placeholder {inptu}; use {input}"),
        ('command: ["./{lcode}"]\n    reads: raw', "3: .* cannot be the program"),
        ('command: [sh, "\\0"]\n    reads: raw', "3: .* has a NUL"),
        ("command: [sh]", "2: 'reads' has no value; use raw, psegmor, udpipe or task"),
        ("reads: raw", "2: 'command' has no value; .* list the program and each argument"),
        ("command: [sh]\n    reads: text", "4: there is no input 'text'; use raw, psegmor, udpipe or task"),
        ("command: [sh]\n    read: raw", "4: unknown key 'read'; did you mean 'reads'"),
        ("command: [sh]\n    reads: raw\n    treebanks: de, fr", "5: 'de, fr' is not a treebank's code"),
        ("command: [sh]\n    reads: raw\n  flat: {}", "5: 'flat' is not a name that a system can have"),
        ("command: [sh]\n    reads: raw\n  ../x: {}", "5: '../x' is not a name that a system can have"),
    ],
    ids=range(13),
)
def test_a_bad_system_is_named_by_its_line(table, entry, message):
    with pytest.raises(UsageError, match=f"routing.yaml:{message}"):
        RoutingTable.read(table(f"systems:\n  s:\n    {entry}"))


def test_a_table_that_is_a_pipe_is_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "routing.yaml")
    with pytest.raises(UsageError, match="this is a pipe"):
        RoutingTable.read(tmp_path / "routing.yaml")
