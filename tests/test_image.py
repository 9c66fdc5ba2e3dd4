"""The image, built and run with buildah, and docker-compose.yml."""

import json
import re
import shutil
import socket
import subprocess
import sys
import tomllib
import uuid
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
import yaml

from installing import ENVIRONMENT, assert_example_is_parsed, call, usable_as_shipped
from support import (
    EXAMPLE,
    ROOT,
    SHARED,
    conllu,
    needs_downloads,
    needs_shared,
    official_scores,
    read_report,
    toy_treebank,
    wait_until,
)

pytestmark = [pytest.mark.slow, needs_downloads]

BASE_IMAGE = "localhost/debian-python:bookworm"


class Container:
    """Runs the image's own entry point with no network, as `docker run -v ... udbox ARGUMENTS` would."""

    def __init__(self, image):
        template = "{{range .OCIv1.Config.Entrypoint}}{{println .}}{{end}}"
        self.entry_point = call(
            "buildah", "inspect", "--type", "image", "--format", template, image
        ).stdout.split()
        self.name = call("buildah", "from", "--pull-never", image).stdout.strip()

    def command(self, volumes, *arguments, flags=(), entry_point=None, network=("unshare", "--net")):
        mounts = [part for volume in volumes for part in ("-v", volume)]
        start = [*network, "buildah", "run", *flags, *mounts, self.name, "--"]
        return [*start, *(entry_point or self.entry_point), *arguments]

    def __call__(self, volumes, *arguments, status=0, **options):
        return call(*self.command(volumes, *arguments, **options), status=status)


def download_requirements(folder):
    """The build has no network, so it gets them as wheels."""
    file = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = [
        file["project"]["optional-dependencies"][name] for name in ("train", "download", "cluster", "serve")
    ]
    wanted = [file["build-system"]["requires"], file["project"]["dependencies"], *extras]
    requirements = [each for group in wanted for each in group if not each.startswith("udbox")]
    call(sys.executable, "-m", "pip", "download", "--dest", folder, *requirements)


def build(folder, image, *options):
    download_requirements(folder / "wheels")
    (folder / "pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")
    bases = ["--build-arg", f"BUILDER={BASE_IMAGE}-build", "--build-arg", f"BASE={BASE_IMAGE}"]
    offline = ["-v", f"{folder}/wheels:/wheels:ro", "-v", f"{folder}/pip.conf:/etc/pip.conf:ro"]
    call("buildah", "bud", "--pull-never", "-t", image, *bases, *offline, *options, ROOT)


@pytest.fixture(scope="module")
def container(tmp_path_factory):
    if (
        not shutil.which("buildah")
        or subprocess.run(["buildah", "images", BASE_IMAGE], env=ENVIRONMENT).returncode
    ):
        pytest.skip(f"needs buildah and the image {BASE_IMAGE}")
    image = f"localhost/udbox-test-{uuid.uuid4().hex[:8]}"
    build(tmp_path_factory.mktemp("image"), image)
    yield (started := Container(image))
    call("buildah", "rm", started.name)
    call("buildah", "rmi", image)


@pytest.mark.parametrize("flags", [[], ["--user", "1234:1234"]])
def test_the_image_runs_a_task(container, tmp_path, flags):
    tmp_path.chmod(0o777)
    container([f"{EXAMPLE}:/in:ro", f"{tmp_path}:/out"], flags=flags)
    assert_example_is_parsed(tmp_path)


def test_the_image_has_the_open_and_the_restricted_models(container):
    listed = json.loads(container([], "models", "--json").stdout)
    assert {Path(each["path"]).name for each in listed} == usable_as_shipped()


@needs_shared
def test_the_image_parses_real_raw_text(container, tmp_path):
    call(SHARED / "make-task", tmp_path, "dev", "en")
    (tmp_path / "out").mkdir()
    container([f"{tmp_path}/input:/in:ro", f"{tmp_path}/out:/out"], "--source", "raw")
    assert read_report(tmp_path / "out")["en"]["model"] == "en"
    assert official_scores(tmp_path / "truth" / "en.conllu", tmp_path / "out" / "en.conllu")["LAS"] > 70


def test_the_image_runs_as_tira_starts_it(container, tmp_path):
    flags = ["--env", "inputDataset=/tira-data/input", "--env", "outputDir=/tira-data/output"]
    volumes = [f"{EXAMPLE}:/tira-data/input:ro", f"{tmp_path}:/tira-data/output"]
    container(volumes, "-c", "sleep .1; udbox run", flags=flags, entry_point=["sh"])
    assert_example_is_parsed(tmp_path)


def test_the_image_has_bubblewrap(container):
    assert "--disable-userns" in container([], "--help", entry_point=["bwrap"]).stdout


def test_the_image_explains_an_empty_volume(container, tmp_path):
    assert "named volume" in container([f"{tmp_path}:/in"], status=2).stderr


def test_the_image_trains_into_a_mounted_folder_and_finds_the_model(container, tmp_path):
    (tmp_path / "toy.conllu").write_text(conllu(toy_treebank(10, 1)))
    (tmp_path / "models" / "toy").mkdir(parents=True)
    arguments = ["--train", "/in/toy.conllu", "--treebank", "zz", "--output", "/out"]
    arguments += ["--epochs", "1", "--udpipe", "none"]
    container([f"{tmp_path}:/in:ro", f"{tmp_path}/models/toy:/out"], "train", *arguments)
    listed = json.loads(container([f"{tmp_path}/models:/models:ro"], "models", "--json").stdout)
    assert [each["defect"] for each in listed if each["path"] == "/models/toy"] == [None]


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
def test_the_compose_file_is_valid_and_builds_its_tag_once():
    assert "target: /in" in call("docker-compose", "config", cwd=ROOT).stdout
    cluster = yaml.safe_load(call("docker-compose", "--profile", "cluster", "config", cwd=ROOT).stdout)
    assert cluster["services"].keys() == {"udbox", "scheduler", "worker", "client"}
    assert [name for name, service in cluster["services"].items() if "build" in service] == ["udbox"]
    assert not any("ports" in service for service in cluster["services"].values())
    assert cluster["networks"]["cluster"]["internal"]


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
def test_compose_publishes_the_service_on_loopback_alone():
    services = yaml.safe_load(call("docker-compose", "--profile", "serve", "config", cwd=ROOT).stdout)[
        "services"
    ]
    assert [(each["host_ip"], each["target"]) for each in services["serve"]["ports"]] == [("127.0.0.1", 8001)]


def start(stack, command, log):
    """A process that is ended, with its descendants, when the stack closes."""

    def end():
        for each in reversed([process, *process.children(recursive=True)]):
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()

    output = stack.enter_context(log.open("a"))
    process = psutil.Popen(command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    stack.callback(end)
    return process


def private_network(stack, log):
    """The command that enters a network which has only its own loopback."""
    holder = start(stack, ["unshare", "--net", "sh", "-c", "ip link set lo up && echo up && sleep 600"], log)
    wait_until(lambda: log.read_text() == "up\n")
    return ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]


@pytest.mark.skipif(not shutil.which("ip") or not shutil.which("curl"), reason="needs iproute2 and curl")
def test_the_compose_files_service_becomes_healthy_and_parses(container, tmp_path):
    service = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["serve"]
    _, *health_check = service["healthcheck"]["test"]
    with ExitStack() as stack:
        network = private_network(stack, log := tmp_path / "log")
        assert (
            "ConnectionRefused" in container([], entry_point=health_check, network=network, status=1).stderr
        )
        start(stack, container.command([], *service["command"], network=network), log)
        wait_until(lambda: "serving on http://0.0.0.0:8001" in log.read_text(), 120)
        container([], entry_point=health_check, network=network)
        form = "data=It works.&tokenizer&tagger&parser"
        answer = call(*network, "curl", "--noproxy", "*", "-d", form, "http://127.0.0.1:8001/process").stdout
    assert "\troot\t" in json.loads(answer)["result"]


@pytest.mark.skipif(not shutil.which("ip"), reason="needs iproute2")
def test_the_compose_files_cluster_runs_a_task(container, tmp_path):
    """The file's own commands, on the loopback of a private network in which `scheduler` names it."""
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    (tmp_path / "hosts").write_text(f"127.0.0.1 localhost scheduler {socket.gethostname()}\n")
    (tmp_path / "out").mkdir()
    # Copied, not mounted: buildah at times puts its own hosts file over a mounted one.
    call("buildah", "copy", container.name, tmp_path / "hosts", "/etc/hosts")
    volumes = [f"{EXAMPLE}:/in:ro", f"{tmp_path}/out:/out"]
    log = tmp_path / "log"
    with ExitStack() as stack:
        options = {"network": private_network(stack, log), "flags": ["--no-hosts"]}
        for ready, name in enumerate(("scheduler", "worker", "worker"), 1):
            start(
                stack,
                container.command(volumes, entry_point=services[name]["entrypoint"], **options),
                log,
            )
            # A worker gives up if the scheduler is slow to start.
            wait_until(lambda: len(re.findall("Scheduler at:|Registered to:", log.read_text())) >= ready, 120)  # noqa: B023
        container(volumes, "run", "--scheduler", "tcp://scheduler:8786", **options)
    assert "Receive client connection" in log.read_text()
    assert_example_is_parsed(tmp_path / "out")
