import json

import pytest

from support import FIXTURES, conllu, copy_bundle, entry_for, make_task, toy_treebank, udbox
from udbox.routing.registry import find_models
from udbox.routing.router import Router
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import TaskSet
from udbox.util import shipped_data
from udbox.util.errors import UsageError
from udbox.util.sizes import GIB, MIB, parse_size


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    for code in ("es", "es_ancora", "no_bokmaal", "no_nynorsk", "sme", "fi_tdt", "cs_cac", "kk"):
        copy_bundle(folder / code, sentences=30)
    copy_bundle(folder / "cs", sentences=60_000)
    return folder


@pytest.fixture(scope="module", autouse=True)
def shipped(tmp_path_factory):
    """In this process, the shipped models are the default ones and a surprise language's."""
    folder = tmp_path_factory.mktemp("shipped")
    for code in ("en", "sme", "xx"):
        copy_bundle(folder / code, sentences=30)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shipped_data, "MODELS", folder)
        yield


def candidates(code, *folders, table=None, **options):
    language, _, suffix = code.partition("_")
    router = Router(find_models(folders), RoutingTable.read(table), **options)
    return router.route(TaskSet(language, suffix, "r", "p", "o", "g")).candidates


def names(found):
    return [f"{candidate.rule}:{candidate.model.name}" for candidate in found]


def table_of(folder, text):
    (folder / "routing.yaml").write_text(text)
    return folder / "routing.yaml"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("es_ancora", "exact:es_ancora unsuffixed:es fallback:xx fallback:en"),
        ("es_pud", "unsuffixed:es largest:es_ancora fallback:xx fallback:en"),
        ("es_gsd", "exact:es largest:es_ancora fallback:xx fallback:en"),
        ("fi", "exact:fi_tdt fallback:xx fallback:en"),
        ("fi_ood", "unsuffixed:fi_tdt fallback:xx fallback:en"),
        ("no_nynorsklia", "largest:no_bokmaal largest:no_nynorsk fallback:xx fallback:en"),
        ("sme", "surprise:sme surprise:sme fallback:xx fallback:en"),
        ("sme_giella", "surprise:sme surprise:sme fallback:xx fallback:en"),
        ("en_ewt", "exact:en fallback:xx"),
        ("tlh", "fallback:xx fallback:en"),
    ],
)
def test_rules_in_order(store, code, expected):
    assert names(candidates(code, store)) == expected.split()


def test_the_papers_policy_puts_the_largest_first(store, tmp_path):
    table = table_of(tmp_path, "policy: largest")
    assert names(candidates("es_pud", store, table=table))[:2] == ["largest:es_ancora", "largest:es"]
    assert names(candidates("cs_pud", store, table=table))[0] == "largest:cs"
    assert names(candidates("es", store, table=table))[0] == "exact:es"


def test_pins_and_budgets(store, tmp_path):
    table = table_of(tmp_path, "pins: {no: no_nynorsk, ES_GSD: kk}\nmemory: 2GiB\nbudgets: {kk: 300MiB}")
    assert names(candidates("no", store, table=table))[0] == "pinned:no_nynorsk"
    pinned, exact, *_ = candidates("es", store, table=table)
    assert (pinned.model.name, pinned.budget, exact.rule, exact.budget) == ("kk", 300 * MIB, "exact", 2 * GIB)
    assert {candidate.budget for candidate in candidates("es", store, table=table, memory=5)} == {5}


def test_ties_go_to_the_folder_the_parser_the_score_and_the_name(tmp_path):
    copy_bundle(tmp_path / "first" / "z", "hu", las=1, parser="udpipe")
    for name, las, parser in [
        ("a", 99, "dinn"),
        ("b", 50, "covington"),
        ("d", 60, "covington"),
        ("c", 60, "covington"),
    ]:
        copy_bundle(tmp_path / "second" / name, "hu", las=las, parser=parser)
    copy_bundle(tmp_path / "second" / "xx")
    found = candidates("hu", tmp_path / "first", tmp_path / "second")
    assert [candidate.model.name for candidate in found] == ["z", "c", "d", "b", "a", "xx", "xx", "en"]


def test_auto_reads_raw_text_only_with_a_tokenizer_for_the_language(store):
    assert [candidate.sources[0] for candidate in candidates("kk", store)] == ["raw", "psegmor", "psegmor"]
    assert candidates("sme", store)[0].sources[0] == "psegmor"
    assert candidates("sme", store, source="raw")[0].sources == ("raw",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("memory: 1GiB\npolcy: largest", "routing.yaml:2: unknown key 'polcy'; did you mean 'policy'?"),
        ("policy: best", "routing.yaml:1: there is no policy 'best'; use unsuffixed or largest"),
        ("budgets:\n  en: lots", "routing.yaml:2: 'lots' is not a size"),
        ("pins:\n  hu: en\n  hu: en", "routing.yaml:3: bad YAML: the key 'hu' is repeated"),
        ("pins:\n  hu: hungarian", "routing.yaml:2: 'hu' is pinned to 'hungarian', which is not a model"),
        ("pins: [hu]", "routing.yaml:1: 'pins' must hold 'name: value' lines"),
        ("pins:\n\thu: en", "routing.yaml:2: bad YAML: a line is indented with a tab"),
        ("policy:\xa0largest\nmemory: 1GiB", "routing.yaml:2: bad YAML: there is a no-break space"),
        ("```yaml\npolicy: largest\n```", "routing.yaml:1: bad YAML: the line is a Markdown fence"),
        ("systems: {s: {command: [sh, “{input}”]}}", "routing.yaml:1: bad YAML: the quotes are curly"),
        ("- hu", "routing.yaml:1: the file must hold"),
        ("policy: !!python/name:os.getcwd", "routing.yaml:1: bad YAML"),
        ("pins: " + "[" * 50, "limit of 16 levels"),
        ("fallback: &a [en]\nparsers: [*a, *a]", "routing.yaml:2: bad YAML: the limit is 100 aliases"),
        ("#" * 200_000, "larger than the limit"),
    ],
    ids=range(15),
)
def test_a_bad_table_is_named_by_its_line(tmp_path, text, message):
    with pytest.raises(UsageError) as caught:
        candidates("hu", table=table_of(tmp_path, text))
    assert message in str(caught.value)


def test_sizes():
    sizes = ["300MiB", "2GB", "1.5 gib", "512m", "1000000"]
    assert [*map(parse_size, sizes)] == [300 * MIB, 2 * 10**9, 3 * GIB // 2, 512 * MIB, 10**6]
    for bad in ("0", "-1GB", "GB", "1e9", "nan", "300"):
        with pytest.raises(ValueError, match="300MiB"):
            parse_size(bad)


def test_the_catalogue_has_the_tasks_sets():
    sets = catalogue.treebanks()
    groups = [treebank.group for treebank in sets.values()]
    assert {group: groups.count(group) for group in groups} == {
        "big": 55,
        "pud": 14,
        "small": 8,
        "surprise": 4,
    }
    assert len({catalogue.language_of(code) for code in sets}) == 49
    assert all(treebank.later_names for code, treebank in sets.items() if "_" not in code)
    assert [*map(catalogue.canonical, ["pt_gsd", "pl_pdb", "pl_sz", "EN_EWT"])] == ["pt_br", "pl", "pl", "en"]


@pytest.mark.slow
def test_route_and_models_print_json(store, tmp_path):
    (tmp_path / "metadata.json").write_text(json.dumps([entry_for("es_pud")]))
    (route,) = json.loads(udbox("route", "--input", tmp_path, "--models", store, "--json").stdout)
    assert (route["code"], route["model"], route["rule"]) == ("es_pud", "es", "unsuffixed")
    models = json.loads(udbox("models", "--json", env={"UDBOX_MODELS": str(store)}).stdout)
    assert (models[0]["name"], models[0]["path"]) == ("cs", str(store / "cs"))
    assert "xx" in [model["name"] for model in models]


def test_route_warns_of_what_would_go_wrong(tmp_path):
    (tmp_path / "metadata.json").write_text(json.dumps([entry_for("es"), entry_for("English")]))
    (copy_bundle(tmp_path / "models" / "es") / "lexicon.json").write_text("cut")
    table = table_of(tmp_path, "pins: {en-pud: en}\nfallback: [eng, en]\nbudgets: {ez: 1GiB}")
    folders = ["--models", tmp_path / "models", "--models", tmp_path]
    warnings = udbox("route", "--input", tmp_path, "--routing", table, *folders).stderr
    for part in (
        "es.txt, which is missing",
        "lexicon.json: the file is damaged",
        "pins 'en-pud', which is not a known set; did you mean 'en_pud'?",
        "falls back on 'eng'",
        "a budget for 'ez'",
        "did you mean the lcode 'en'?",
        f"{tmp_path} holds no bundles",
    ):
        assert part in warnings


def test_a_bundle_without_udpipe_borrows_its_own_languages_or_a_default_models():
    router = Router(find_models(), RoutingTable.read())
    assert (router.preprocessor("en").name, router.preprocessor("hu").name) == ("en", "xx")


@pytest.mark.slow
def test_route_compares_the_words_where_the_organisers_had_no_data(tmp_path):
    sentences = toy_treebank(30, 7)
    task = make_task(tmp_path, {"qaa_toy": sentences})

    def planned(*flags):
        done = udbox("route", "--input", task, "--models", FIXTURES / "bundle-format-3", "--json", *flags)
        (route,) = json.loads(done.stdout)
        return route["model"], route["source"], route["source_reason"].split()[0]

    assert planned()[:2] == ("qaa_toy", "psegmor")
    assert planned("--conventions", "current")[:2] == ("qaa_toy.current", "raw")
    for word in (word for sentence in sentences for word in sentence.words):
        word[3], word[6], word[7] = "X", "_", "_"
    (task / "qaa_toy-udpipe.conllu").write_text(conllu(sentences))
    assert planned() == ("qaa_toy", "raw", "only")
