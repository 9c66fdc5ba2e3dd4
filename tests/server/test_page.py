"""The service's page, in Chromium."""

import csv
import os
import shutil
from xml.etree import ElementTree

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from service import received
from support import conllu, sentences_of, toy_treebank, udbox, wait_until
from udbox.formats.misc import CONFIDENCE, misc_value
from udbox.formats.sentence import FORM, LEMMA, MISC

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True}


@pytest.fixture(scope="module")
def chromium():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not program or not driver:
        pytest.skip("needs chromium and chromium-driver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    flags = "--headless --disable-gpu --no-proxy-server --disable-background-networking"
    for flag in flags.split() + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture
def browser(chromium, server, tmp_path):
    chromium.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)}
    )
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", PHONE)
    chromium.get(server.url)
    return chromium


def found(browser, selector):
    return browser.find_elements("css selector", selector)


def texts(browser, selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
    )


def submit(browser, language, text):
    Select(found(browser, "select")[0]).select_by_visible_text(language)
    browser.execute_script("document.querySelector('textarea').value = arguments[0]", text)
    found(browser, "button")[0].click()
    wait_until(
        lambda: (
            found(browser, "#result") and browser.execute_script("return document.readyState") == "complete"
        )
    )


def saved(browser, file):
    found(browser, f"a[download='{file.name}']")[0].send_keys(Keys.ENTER)
    wait_until(lambda: file.exists() and file.stat().st_size)
    return file.read_text(encoding="utf-8-sig")


def test_the_keyboard_alone_parses_and_saves(browser, server, tmp_path):
    text = "Wir wohnen am Fluss. Das blau grün ob ja weil dort sieben und zu der als nie von wem die."
    ActionChains(browser).send_keys(Keys.TAB, "German", Keys.TAB, text, Keys.TAB, Keys.ENTER).perform()
    wait_until(
        lambda: found(browser, "pre") and browser.switch_to.active_element.get_attribute("id") == "result"
    )
    answer = server.ask(text, model="de", tokenizer="normalized_spaces", tagger="", parser="confidence")
    rows = [row for each in sentences_of(answer["result"]) for row in each.rows]
    words = [row for row in rows if row[0].isdigit()]
    assert texts(browser, "p b") == [answer["model"], answer["licence"]]
    assert texts(browser, "option:checked") == ["German"] and texts(browser, "textarea") == [text]
    assert list(zip(texts(browser, ".form"), texts(browser, ".lemma"), strict=True)) == [
        (each[FORM], each[LEMMA]) for each in words
    ]
    doubtful = [each[FORM] for each in words if float(misc_value(each[MISC], CONFIDENCE)) < 0.5]
    assert doubtful and texts(browser, ".wrong .form") == doubtful
    assert texts(browser, "details[open] td:nth-child(2)") == [row[FORM] for row in rows]
    assert texts(browser, "pre") == [saved(browser, tmp_path / "udbox.conllu")] == [answer["result"]]
    table = list(csv.DictReader(saved(browser, tmp_path / "udbox.csv").splitlines()))
    assert [row["FORM"].lstrip("'") for row in table] == [row[FORM] for row in rows]
    assert "Fluss" in ElementTree.fromstring(saved(browser, tmp_path / "tree-1.svg")).itertext()


@pytest.mark.parametrize(
    ("language", "text", "direction"),
    [
        ("any language", "ذهب الولد إلى المدرسة (في الصباح) مع أخيه الصغير، ثم عاد إلى البيت.", "rtl"),
        ("Chinese", "我们明天早上一起去北京大学的图书馆看书，然后回家吃饭。", "ltr"),
        (
            "English",
            "\n</textarea></svg></pre><script>x</script><img src=x> &amp; \uffff" + "long" * 40,
            "ltr",
        ),
    ],
    ids=["arabic", "chinese", "markup"],
)
def test_any_text_stays_text_and_fits_a_phone(browser, tmp_path, language, text, direction):
    submit(browser, language, text)
    assert found(browser, "textarea")[0].get_property("value") == text
    assert found(browser, ".udbox-tree")[0].get_attribute("dir") == direction
    assert (
        not found(browser, "script, img")
        and ElementTree.fromstring(saved(browser, tmp_path / "tree-1.svg"))[0].text
    )
    assert browser.execute_script("return document.documentElement.scrollWidth") == PHONE["width"]
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


def test_a_refusal_is_shown_beside_the_text(browser):
    submit(browser, "English", text := "Это совсем не английский текст.")
    assert "Cyrillic script" in texts(browser, "[role=alert]")[0] and texts(browser, "textarea") == [text]


def test_the_page_says_what_it_leaves_out(server):
    page = received(server.send("POST", "/", "data=" + "Yes.%0A%0A" * 203)).text
    assert page.count("<article") == 200 and "3 more sentence(s)" in page and "sent_id = 203" in page
    assert "limit of 100,000 characters" in received(server.send("POST", "/", "data=" + "a" * 100_001)).text


def test_view_brackets_a_multiword_token_and_saves_a_long_tree(browser, tmp_path):
    sentence = next(each for each in toy_treebank(9, 1) if " dol " in each.text())
    extra = [[str(len(sentence.words) + at), "more", "lemma", *"___1___"] for at in range(1, 60)]
    sentence.rows += extra
    udbox("view", "-", "--html", page := tmp_path / "page.html", stdin=conllu([sentence]))
    browser.get(page.as_uri())
    forms = dict(zip(texts(browser, ".form"), found(browser, ".form"), strict=True))
    bracket, first, last = (each.rect for each in (found(browser, "polyline")[0], forms["do"], forms["il"]))
    assert (
        texts(browser, ".token") == ["dol"]
        and found(browser, ".token")[0].rect["y"] < bracket["y"] < first["y"]
    )
    assert bracket["x"] < first["x"] < last["x"] + last["width"] < bracket["x"] + bracket["width"]
    assert found(browser, ".lemma")[0].is_displayed()
    drawing = ElementTree.fromstring(saved(browser, tmp_path / "tree-1.svg"))
    rows = [(int(each.get("y")), int(each.get("height"))) for each in drawing.findall("{*}svg")]
    assert len(rows) > 1 and [*(top for top, _ in rows[1:]), int(drawing.get("height"))] == list(
        map(sum, rows)
    )
    assert len(drawing.findall(".//{*}path")) == len(sentence.words) + len(extra)
