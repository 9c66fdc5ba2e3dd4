"""What a new user gets with no options: today's UD, a model that can read the text, and the task's rules."""

import json
import re
import shutil

import pytest
from parse_command import parse as parse
from udtools.validator import Validator
from ufal import udpipe

import udbox as api
from support import (
    EXAMPLE,
    FIXTURES,
    TINY_BUNDLE,
    TINY_BUNDLES,
    TRUTH,
    conllu,
    copy_bundle,
    entry_for,
    make_task,
    official_scores,
    sentences_of,
    toy_treebank,
    udbox,
    unsigned,
)
from udbox.formats.scripts import letters_of, main_scripts
from udbox.routing.choice import choose_model
from udbox.routing.registry import find_models
from udbox.task import catalogue

SIMPLIFIED, TRADITIONAL = "我们昨天去了图书馆。", "我們昨天去了圖書館。"
CASES = FIXTURES / "cases"


def models_named(output):
    return re.findall(r"(?m)^# udbox_model = (.*)", output)


def format_errors(output, tmp_path):
    """Those of the UD validator's first two levels."""
    (path := tmp_path / "checked.conllu").write_bytes(output.encode())
    state = Validator(lang="ud", level=2, output=None).validate_files([str(path)])
    return [each.testid for each in state.error_tracker if each.get_type().name == "ERROR"]


@pytest.mark.slow
def test_every_language_gets_todays_conventions_and_an_open_model_if_it_has_a_general_one():
    general = [
        each
        for each in find_models()
        if each.conventions == "current" and not catalogue.is_specialised(each.treebank)
        if not each.has_no_data and not each.manifest.is_restricted
    ]
    assert len({each.language for each in general}) > 40
    chosen = {each.language: choose_model(each.language).bundle.manifest for each in general}
    assert {manifest.conventions for manifest in chosen.values()} == {"current"}
    assert not [language for language, manifest in chosen.items() if manifest.is_restricted]


@pytest.mark.parametrize(("release", "model"), [(None, "en"), ("2.2", "en"), ("2.17", "en_ewt.current")])
def test_a_run_goes_by_its_task(tmp_path, release, model):
    (tmp_path / "metadata.json").write_text(json.dumps([{**entry_for("en_ewt"), "release": release}]))
    assert json.loads(udbox("route", "--input", tmp_path, "--json").stdout)[0]["model"] == model


def test_text_says_once_what_made_it_and_conllu_does_not(parse, tmp_path):
    for name in "ab":
        (tmp_path / name).write_text("Kalus merit.\n\nBonus dolit.")
    (tmp_path / "bad").write_bytes(b"\xff")
    header = f"# generator = udbox {api.__version__}\n# udbox_model = {TINY_BUNDLE.name}\n"
    for output in (parse("a").out, parse("bad", "a", "b", status=1).out):
        assert output.startswith(f"{header}# udbox_model_licence = MIT\n") and output.count("# udbox_") == 2
    assert "udbox" not in parse(text=conllu(toy_treebank(2, 1))).out
    assert api.load(TINY_BUNDLE).model == TINY_BUNDLE.name
    signed = parse("a").out
    assert parse(text=signed).out == signed and "udbox" not in parse(model="xx", text=signed).out


def test_the_default_model_for_latin_knows_punctuation():
    (sentence,) = api.load("la")("Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae.")
    assert [token["upos"] for token in sentence if token["form"] in ",."] == ["PUNCT"] * 2


def test_a_later_stretch_in_another_script_is_warned_of(parse):
    text = "The ferry left before dawn.\n\n" * 2400 + "Το πλοίο έφυγε νωρίς το πρωί.\n\n" * 500
    assert "mostly in Greek script" in parse(model="en", text=text).err


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.conllu", "1\tRain\train\tNOUN\n\n", "4 columns"),
        ("a.json", 'here."}\n{"text": "Kalus."}\n', "not valid JSON"),
    ],
)
def test_a_damaged_file_is_taken_for_what_its_name_says(parse, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(api.InputError, match=f"{name}:1: .*{cause}"):
        parse(name)


def test_each_of_many_texts_is_plain_text():
    text = '{"text": "Kalus merit."}'
    pipeline = api.load(TINY_BUNDLE, offsets=True)
    for sentences in (*pipeline.parse_many([text]), pipeline(text)):
        tokens = [token for each in sentences for token in each if token.start is not None]
        assert "".join(text[token.start : token.end] for token in tokens) == text.replace(" ", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text", "remedy"),
    [
        ("kn", "ದೋಣಿ ಬೆಳಿಗ್ಗೆ ಹೊರಟಿತು.", "Kannada.*udbox download best"),
        ("de", "Το πλοίο έφυγε το πρωί.", "Greek.*the text's language"),
        ("ru", "The ferry left before dawn.", "Latin"),
        ("ml", "വള്ളം രാവിലെ പുറപ്പെട്ടു.", "Malayalam"),
    ],
)
def test_text_that_no_model_of_the_language_can_read_is_refused(model, text, remedy):
    pipeline = api.load(model)
    for source in (text, [text.split()]):
        with pytest.raises(api.InputError, match=f"{remedy}.*--model xx"):
            list(pipeline(source))
    assert list(api.load("xx")(text))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text"),
    [
        ("ru", "Купил iPhone Pro Max Ultra"),
        ("ru", "https://example.org/a/very/long/address"),
        ("zh", "我用 Microsoft Windows 工作"),
        ("de", "α + β = γ + δ ≈ π"),
        ("en", "The word λόγος means reason."),
    ],
)
def test_a_few_words_in_another_script_are_no_reason_to_refuse(model, text):
    assert list(api.load(model)(text))


def test_tagged_words_in_any_script_are_parsed_by_their_tags(parse):
    text = "1\tनदी\tनदी\tNOUN" + "\t_" * 6 + "\n2\tबहती\tबह\tVERB" + "\t_" * 6 + "\n\n"
    assert [word[6] for word in sentences_of(parse(model="hi", text=text).out)[0].words].count("0") == 1


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_each_chinese_text_gets_the_model_for_its_characters(parse, tmp_path, jobs):
    expected = {SIMPLIFIED: "zh_gsdsimp.current", TRADITIONAL: "zh_gsd.current"}
    for text, name in expected.items():
        assert parse("--jobs", jobs, model="zh", text=text).out == parse(model=name, text=text).out
    assert models_named(parse(model="zh_gsd", text=SIMPLIFIED).out) == ["zh_gsd.current"]
    records = "".join(json.dumps({"text": each}) + "\n" for each in (SIMPLIFIED, SIMPLIFIED, TRADITIONAL))
    output = parse("--jobs", jobs, model="zh", text=records).out
    assert models_named(output) == [*expected.values()] and output.count("# generator") == 1
    pipeline = api.load("Chinese")
    for sentences, name in zip(pipeline.parse_many(list(expected)), expected.values(), strict=True):
        assert pipeline.model == name and sentences == list(api.load(name)(sentences[0].metadata["text"]))
    assert list(pipeline(SIMPLIFIED)) and pipeline.model == "zh_gsdsimp.current"


def test_any_language_with_two_scripts_gets_the_model_for_each(parse, tmp_path):
    copy_bundle(tmp_path / "models" / "cyrillic", "sr_toy", scripts=["Cyrillic"], conventions="current")
    for text, name in (("Брод је отишао.", "cyrillic"), ("Brod je otišao.", "sr_set.current")):
        assert models_named(parse("--models", "models", model="sr", text=text).out) == [name]
    texts = SIMPLIFIED, TRADITIONAL, "図書館へ行きました。"
    assert [main_scripts(letters_of(each))[-1] for each in texts] == ["Hans", "Hant", "Han"]


def test_a_record_in_another_script_is_a_bad_record(parse):
    records = '{"text": "The ferry left."}\n{"text": "Το πλοίο έφυγε."}\n'
    with pytest.raises(api.InputError, match=r"input:2: the text is in Greek.*--skip-bad-records"):
        parse(model="en", text=records)
    output, messages = parse("--skip-bad-records", model="en", text=records)
    assert len(sentences_of(output)) == 1 and "skipped 1 bad record" in messages
    found = api.load("en").parse_many(["Το πλοίο έφυγε.", "It left."], skip_bad_records=True)
    assert list(map(len, found)) == [0, 1]


def test_blanks_are_filled_and_the_users_values_kept(parse):
    (sentence,) = sentences_of(parse(CASES / "partly-tagged.conllu", model="en").out)
    assert [word[2:4] for word in sentence.words] == [
        ["the", "DET"],
        ["mouse", "NOUN"],
        ["run", "VERB"],
        [".", "PUNCT"],
    ]
    assert sentence.words[1][5] == "Number=Plur" and sentence.words[2][9] == "SpaceAfter=No"


@pytest.mark.parametrize("bundle", [*TINY_BUNDLES.values(), FIXTURES / "bundle-format-1-tagger"])
def test_a_tag_that_the_tagger_disagrees_with_gets_no_features_of_another(parse, bundle):
    (sentence,) = toy_treebank(1, 1)
    for word in sentence.words:
        word[2:6] = "____"
    sentence.words[0][3], sentence.words[1][2] = "VERB", "mine"
    first, second, *others = sentences_of(parse(model=bundle, text=sentence.to_conllu()).out)[0].words
    assert first[3:6] == ["VERB", "_", "_"] and first[2] != "_"
    assert second[2:4] == ["mine", "VERB"] and all(word[3] != "_" for word in others)


def test_indented_conllu_is_read_as_what_it_is(parse):
    plain = (CASES / "indented.conllu").read_text().lstrip()
    assert parse(CASES / "indented.conllu").out == parse(text=plain).out != ""
    text = conllu(toy_treebank(2, 1))
    for indent in ("    ", "\t"):
        assert parse(text=re.sub(r"(?m)^", indent, text)).out == parse(text=text).out
    with pytest.raises(api.InputError, match="input:1: 'My trees' is plain text"):
        parse(text=f"My trees\n\n{text}")


def test_json_is_read_as_records_or_refused_by_name(parse, tmp_path):
    record = '{"text": "Kalus merit."}\n'
    (tmp_path / "a.json").write_text(record * 2)
    expected = parse("--from", "jsonl", text=record * 2).out
    assert parse("a.json").out == udbox("parse", "-m", TINY_BUNDLE, stdin=record * 2).stdout == expected
    many = [{"text": "Kalus merit."}] * 9000
    for text in map(json.dumps, (many, many[:1], ["Kalus merit."], [["Kalus", "merit"]])):
        for shape in (text, json.dumps(json.loads(text), indent=2)):
            with pytest.raises(api.InputError, match="JSON array or document"):
                parse(text=shape)
    with pytest.raises(api.InputError, match="JSON array or document"):
        parse(text=json.dumps(many[0], indent=2))
    assert "\t{" in parse("--from", "text", text=record).out
    for prose in ('["Kalus", merit said.', "[1] Kalus merit.", "{Kalus} merit."):
        assert "newdoc" not in parse(text=prose).out


@pytest.mark.parametrize("blank", ["\f", "\v", "\x1c", "\x85", "\u2028", "\u2029"])
@pytest.mark.parametrize("input_format", ["text", "lines", "horizontal"])
def test_every_kind_of_white_space_separates_words(parse, blank, input_format):
    text = "Kalus_merit ._\n_\n_Bonus dolit_ .\n_"
    found, expected = (
        parse("--from", input_format, text=text.replace("_", each)).out for each in (blank, " ")
    )
    assert found == expected


@pytest.mark.parametrize(("blank", "is_in_form"), [("\f", False), ("\u2028", False), ("\u2028", True)])
def test_a_run_keeps_a_separator_only_where_the_tasks_words_have_it(tmp_path, blank, is_in_form):
    gold = toy_treebank(2, 1)
    gold[0].words[0][1] += blank * is_in_form + "us" * is_in_form
    task = make_task(tmp_path, {"qaa": gold})
    if not is_in_form:
        (task / "qaa.txt").write_text((task / "qaa.txt").read_text().replace(" ", blank))
    report = api.run(task, tmp_path / "out", models=copy_bundle(tmp_path / "qaa"), source="raw")
    assert report.all_ok and not report.sets[0].warnings and api.validate(task, tmp_path / "out").all_valid
    assert official_scores(tmp_path / "truth" / "qaa.conllu", tmp_path / "out" / "qaa.conllu")["Words"] > 50


@pytest.mark.parametrize("flags", [(), ("--offsets",)])
def test_udpipe_rebuilds_unusual_spaces_and_the_validator_accepts_them(parse, tmp_path, flags):
    text = "Bonjour\u202f! Il dit\u00a0: oui."
    output = parse(*flags, model="fr", text=text).out
    reader, writer = udpipe.InputFormat.newConlluInputFormat(), udpipe.OutputFormat.newPlaintextOutputFormat()
    reader.setText(output)
    rebuilt, sentence = "", udpipe.Sentence()
    while reader.nextSentence(sentence):
        rebuilt += writer.writeSentence(sentence)
    assert rebuilt.strip() == text and format_errors(output, tmp_path) == []
    assert format_errors(unsigned(output).replace("\t0\t", "\t99\t"), tmp_path)


@pytest.mark.parametrize(
    ("codes", "release", "rules"),
    [
        (["en", "en_pud"], None, "2017"),
        (["en_pud", "sv_lines"], None, "2017"),
        (["en_ewt", "en_pud"], None, "2018"),
        (["af_afribooms"], None, "2018"),
        (["en_ewt"], "2.0", "2017"),
        (["en_ewt"], "2.2", "2018"),
        (["en"], "2.17", "current"),
    ],
)
def test_scoring_follows_the_tasks_rules(tmp_path, codes, release, rules):
    task, truth = make_task(tmp_path, {code: toy_treebank(2, 1) for code in codes}), tmp_path / "truth"
    for folder in (task, truth):
        (folder / "metadata.json").write_text(
            json.dumps([{**entry_for(each), "release": release} for each in codes])
        )
    output, name = shutil.copytree(truth, tmp_path / "out"), f"{codes[0]}.conllu"
    results = [
        api.validate(task, output),
        api.evaluate(truth, output),
        api.evaluate(truth / name, output / name),
        api.leaderboard(truth, [output], resamples=5),
    ]
    assert {each.rules.name for each in results} == {rules}
    assert api.evaluate(truth, output, rules=2018).rules.name == "2018"
    (truth / "metadata.json").unlink()
    assert (
        api.evaluate(truth, output).rules.name
        == api.evaluate(truth / name, output / name).rules.name
        == "current"
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1-2\tab", "4-5\tab"),
        ("\n2\tb", "\n7\tb"),
        ("\n2\tb", "\nx\tb"),
        ("1:dep", "-1:dep"),
        ("1:conj", "-1:conj"),
    ],
)
def test_what_udtools_scores_is_scored_alike(tmp_path, old, new):
    rows = [
        "1-2 ab _ _ _",
        "1 a 0 root 0:root",
        "2 b 1 dep 1:dep",
        "3 c 1 dep _",
        "",
        "1 d 0 root 1:conj",
        "",
    ]
    pattern = r"(\S+) (\S+) (\S+) (\S+) (\S+)"
    gold = "".join(re.sub(pattern, r"\1\t\2\t_\tX\t_\t_\t\3\t\4\t\5\t_", row) + "\n" for row in rows)
    (tmp_path / "gold").write_text(gold)
    (tmp_path / "system").write_text(system := gold.replace(old, new))
    ours = api.evaluate(tmp_path / "gold", tmp_path / "system")
    assert system != gold and {metric: ours[metric].f1 for metric in ours.rules.metrics} == pytest.approx(
        official_scores(gold, system)
    )


@pytest.mark.slow
def test_a_report_gives_the_peak_of_all_processes_together(tmp_path):
    report = api.run(EXAMPLE, tmp_path, jobs=1)
    largest = max(entry.peak_rss_bytes for entry in report.sets)
    assert report.peak_rss_bytes > largest + (10 << 20)
    assert json.loads((tmp_path / "udbox-report.json").read_text())["peak_rss_bytes"] == report.peak_rss_bytes


@pytest.mark.slow
def test_bench_gives_both_starts_and_the_whole_run():
    (model,) = json.loads(
        udbox("bench", "--input", EXAMPLE, "--truth", TRUTH, "--model", "en", "--json").stdout
    )
    budgets = model["smallest_budget_by_source"]
    assert set(budgets) == {"raw", "psegmor"} and model["smallest_budget_bytes"] == max(budgets.values())
    assert model["run_peak_rss_bytes"] > model["peak_rss_bytes"] + (10 << 20)


@pytest.mark.slow
def test_bench_takes_plain_files():
    files = EXAMPLE / "en.txt", EXAMPLE / "en_pud-udpipe.conllu"
    done = udbox(
        "bench", *files, "--model", "English", "--model", TINY_BUNDLE, "--no-budget-search", "--json"
    )
    models = json.loads(done.stdout)
    assert [each["name"] for each in models] == ["en_ewt.current", TINY_BUNDLE.name]
    assert all([each["source"] for each in model["sets"]] == ["raw", "psegmor"] for model in models)
    assert "add --model" in udbox("bench", *files, status=2).stderr
