"""The shipped `best`: its build, `udbox download` from a mock Hub, and routing before and after."""

import hashlib
import json
import resource
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import yaml
from safetensors.numpy import load_file, save_file

import udbox as api
from shipped.build import Build
from shipped.data import Source
from shipped.plan import BundlePlan, Plan, TeacherPlan, Teaching
from shipped.teachers import TeacherBuild
from support import conllu, copy_bundle, make_task, official_scores, run, toy_treebank, udbox
from tiny_encoder import make_encoder
from udbox.bundle.encoders import CHECK_FILE
from udbox.bundle.reading import Bundle
from udbox.nn.runtime.pretrained.check import is_right
from udbox.nn.training.pretrained.export import export_encoder
from udbox.nn.training.pretrained.source import Source as EncoderSource
from udbox.routing.choice import choose_model
from udbox.training.download import download
from udbox.training.progress import Progress
from udbox.util.errors import ModelError, OutputError

pytestmark = pytest.mark.slow

REVISION = "c0ffee" + "0" * 34
LICENCES = {"qaa": "CC BY-SA 4.0", "qab": "CC BY 4.0", "qac": "CC0 1.0", "qad": "CC BY-NC 4.0", "qae": "PD"}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """With tiny/, the encoder, and models/, where the small qab cannot be beaten, and qae has none."""
    folder = tmp_path_factory.mktemp("built")
    make_encoder(folder / "tiny")
    sources = []
    for seed, (code, licence) in enumerate(LICENCES.items()):
        if code != "qae":
            copy_bundle(folder / "models" / code, code, las=1.0)
        (folder / f"{code}-ud-train.conllu").write_text(conllu(toy_treebank(700, seed + 20)))
        row = {"code": code, "licence": licence, "repository": code, "contributors": "a model"}
        sources.append(Source(code, folder, row))
    settings = {"lstm_units": 32, "context_size": 16, "layer_mix": False, "encoder_layers": 2}
    teachers = {
        "best": TeacherPlan("CC BY-SA 4.0", 3, no_data={"kn": "qaa qac", "ml": "xx qac"}),
        "best-nc": TeacherPlan("CC BY-NC-SA 4.0", 3, learns_from="qac"),
    }
    teaching = Teaching(0.3, settings, {"2017": 1000}, str(folder / "tiny"))
    plan = Plan({code: BundlePlan(code) for code in LICENCES}, teachers, teaching)
    build = Build(plan, folder / "work", "cpu", Progress())
    build.data.fill(sources, (), Progress())
    for name in teachers:
        TeacherBuild(build, name).bundle(folder / "models")
        manifest = yaml.safe_load((path := folder / "models" / name / "model.yaml").read_bytes())
        manifest["encoder"] |= {"name": "mock/tiny", "revision": REVISION}
        path.write_text(yaml.safe_dump(manifest, sort_keys=False))
    scores = Bundle.open(folder / "models" / "best", "qab").manifest.dev_scores
    shutil.rmtree(folder / "models" / "qab")
    copy_bundle(folder / "models" / "qab", dev_scores=scores)
    return folder


def test_each_network_has_one_licence(built):
    best, other = (Bundle.open(built / "models" / name).whole for name in ("best", "best-nc"))
    assert (best.licence, list(best.treebanks)) == ("CC BY-SA 4.0", ["qaa", "qab", "qac", "qae", "kn", "ml"])
    assert (other.licence, list(other.treebanks)) == ("CC BY-NC 4.0", ["qad"])


def test_a_download_replaces_an_earlier_one_that_served_more(built, tmp_path):
    arguments = tmp_path / "out", built / "tiny", Progress()
    download("best", [built / "models"], *arguments)
    fewer = shutil.copytree(
        built / "models", tmp_path / "fewer", ignore=shutil.ignore_patterns("qaa", "*-nc")
    )
    (bundle,) = download("best", [fewer], *arguments)
    assert Bundle.open(bundle.path).treebanks == ["qac", "kn", "ml"]


class Hub(BaseHTTPRequestHandler):
    """Its server has the `folder` of files, whether it `garbles` weights, and the `starts` asked for."""

    def do_HEAD(self, start=0):
        self.server.tokens.add((self.command, self.headers["Authorization"]))
        data = (self.server.folder / self.path.removeprefix(f"/mock/tiny/resolve/{REVISION}/")).read_bytes()
        self.send_response(206 if start else 200)
        self.send_header("ETag", hashlib.sha256(data).hexdigest())
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("Content-Length", len(data) - start)
        self.end_headers()
        return data[start:]

    def do_GET(self):
        if REVISION not in self.path:
            return self.send_error(404)
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        data = self.do_HEAD(start)
        if self.path.endswith(".safetensors"):
            self.server.starts.append(start)
            data = bytes(len(data)) if self.server.garbles else data
        self.wfile.write(data)

    def log_message(self, *arguments): ...


@pytest.fixture
def hub(built, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.starts, server.garbles, server.tokens = built / "tiny", [], False, set()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_until_it_is_downloaded_routing_is_silent_and_models_says_how(built, hub, tmp_path):
    given = "--models", built / "models"
    task = make_task(tmp_path, {"qaa": toy_treebank(5, 9)})
    routed = udbox("route", "--input", task, *given)
    assert "qaa" in routed.stdout and "best" not in routed.stdout + routed.stderr
    assert "udbox download best" in udbox("models", "qaa", *given).stdout
    assert "udbox download best" in udbox("route", "--input", task, "--best", *given, status=2).stderr
    assert "udbox download best" in udbox("parse", "-m", "Kannada", *given, stdin="Kalus.").stderr
    assert "download" not in udbox("parse", "-m", "Maltese", *given, stdin="Kalus.").stderr
    assert "as --models" in udbox("parse", "-m", built / "models", stdin="Kalus.", status=2).stderr
    for name in ("best", built / "models" / "best"):
        assert "udbox download best" in udbox("parse", "-m", name, *given, stdin="Kalus.", status=2).stderr


def test_a_download_serves_the_treebanks_it_won_and_a_language_with_no_data(
    built, hub, tmp_path, monkeypatch
):
    output = tmp_path / "cache" / "udbox" / "models"
    assert udbox("download", "best", "--models", built / "models").stdout == f"{output}\n"
    assert names_in(output) == ["best", "best-nc", "encoders"] and len(names_in(output / "encoders")) == 1
    assert "add --best" in udbox("models", "qaa", "--models", built / "models").stdout
    with_best = udbox("parse", "-m", "qac", "--best", "--conventions", 2017, stdin="Kalus merit.").stdout
    assert "# udbox_model = best/qac\n" in with_best and api.load("qac", best=True).model == "best/qac"

    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    udbox("download", "best", "--models", built / "models")
    task = make_task(tmp_path, {code: toy_treebank(30, 9) for code in ("qaa", "qab", "qad", "kn_pud")})
    given = "--models", output, "--models", built / "models"
    report = run(task, tmp_path / "out", *given)
    routes = {
        each["code"]: each for each in json.loads(udbox("route", "--input", task, "--json", *given).stdout)
    }
    assert report["kn_pud"]["model"] == "best/kn" and report["kn_pud"]["source"] == "psegmor"
    assert "\tVERB\t" in udbox("parse", "-m", "qac", *given, stdin=toy_treebank(1, 9)[0].text()).stdout
    assert "saw no treebank of Kannada" in udbox("parse", "-m", "kn", *given, stdin="Kalus.").stderr
    assert {code: str(output) in json.dumps(route) for code, route in routes.items()} == {
        **dict.fromkeys(("qaa", "qad", "kn_pud"), True),
        "qab": False,
    }
    for code in report:
        assert official_scores(*(tmp_path / each / f"{code}.conllu" for each in ("truth", "out")))["LAS"] > 75


def test_equal_segmenters_are_stored_once_and_a_trained_model_beats_one_with_no_data(built, tmp_path):
    bundle, _ = download("best", [built / "models"], tmp_path / "out", built / "tiny", Progress())
    assert [path.name for path in bundle.path.glob("*udpipe.model")] == ["qaa.udpipe.model"]
    assert Bundle.open(bundle.path, "kn").udpipe_path() == bundle.path / "qaa.udpipe.model"
    copy_bundle(tmp_path / "mine" / "kannada", "kn")
    assert choose_model("kn", [tmp_path / "out", tmp_path / "mine"]).name == "kannada"
    text = (path := bundle.path / "model.yaml").read_text()
    path.write_text(text.replace("kn.udpipe.model: qaa.udpipe.model", "kn.udpipe.model: ../qaa"))
    with pytest.raises(ModelError, match="does not stand for another"):
        Bundle.open(bundle.path)


def test_a_download_that_fills_the_disk_leaves_nothing(built, hub, tmp_path):
    def with_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    command = "download", "best", "--models", built / "models", "--output", tmp_path / "out"
    env = {"PYTHONDONTWRITEBYTECODE": "1"}  # or Python would cache modules that are cut short
    assert "make room" in udbox(*command, status=2, preexec_fn=with_a_full_disk, env=env).stderr
    assert not (tmp_path / "out").exists()
    udbox(*command)
    assert names_in(tmp_path / "out") == ["best", "best-nc", "encoders"]


def test_every_request_has_the_users_token(built, hub, tmp_path):
    udbox("download", "best", "--models", built / "models", env={"HF_TOKEN": "made-up"})
    assert hub.tokens == {("HEAD", "Bearer made-up"), ("GET", "Bearer made-up")}


def test_damaged_weights_are_fetched_again(built, hub, tmp_path):
    command, hub.garbles = (
        ("download", "best", "--models", built / "models", "--output", tmp_path / "out"),
        True,
    )
    assert "model.safetensors: this is missing, damaged" in udbox(*command, status=2).stderr
    hub.garbles = False
    udbox(*command)
    assert hub.starts == [0, 0]


def test_offline_it_says_what_to_do_and_leaves_nothing(built, hub, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    error = udbox("download", "best", "--models", built / "models", status=2).stderr
    assert "check the network" in error and "--encoder" in error and REVISION in error
    assert not (tmp_path / "cache").exists()


def test_a_disk_that_is_too_small_is_found_first(built, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: type("Usage", (), {"free": 10**8}))
    with pytest.raises(OutputError, match="are free; make room"):
        download("best", [built / "models"], tmp_path / "out", built / "tiny", Progress())
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json"])
def test_only_the_very_files_that_it_was_trained_on_are_exported(built, hub, tmp_path, name):
    arguments = "best", [built / "models"], tmp_path / "out"
    path = shutil.copytree(built / "tiny", tmp_path / "tiny") / name
    path.write_bytes(path.read_bytes()[:-8] + bytes(8))
    with pytest.raises(ModelError, match=f"{name}: this is missing, damaged, or not the file"):
        download(*arguments, path.parent, Progress())
    assert not (tmp_path / "out").exists()


def test_an_export_is_used_again_only_if_its_source_was_checked(built, hub, tmp_path):
    command = "download", "best", "--models", built / "models", "--output", tmp_path / "out"
    udbox(*command)
    udbox(*command)
    assert hub.starts == [0]
    manifest = yaml.safe_load((path := tmp_path / "out" / "best" / "model.yaml").read_bytes())
    del manifest["encoder"]["source"]  # as udbox 0.2 wrote it
    path.write_text(yaml.safe_dump(manifest))
    assert choose_model("qac", [tmp_path / "out"]).bundle.encoder_path()
    udbox(*command)
    assert hub.starts == [0, 0]


@pytest.mark.parametrize(("noise", "fits"), [(1e-4, True), (0.1, False)])
def test_an_export_is_judged_by_what_it_computes(built, tmp_path, noise, fits):
    path = shutil.copytree(built / "tiny", tmp_path / "tiny") / "model.safetensors"
    random, weights = np.random.default_rng(1), load_file(path)
    save_file(
        {name: each + random.normal(0, noise, each.shape).astype("f") for name, each in weights.items()}, path
    )
    (export := tmp_path / "export").mkdir()
    export_encoder(EncoderSource(str(path.parent)), 2, export)
    assert is_right(export, (built / "models" / "best" / CHECK_FILE).read_bytes()) == fits
