"""`udbox train --also`: one bundle for several treebanks."""

from dataclasses import replace
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.parsers.protocol import NetworkConfig
from udbox.training.assembly import Assembly, planned_manifest
from udbox.training.corpus import Corpus
from udbox.training.joint.members import write_joint_bundle
from udbox.training.joint.shared import JointTreebank, train_parser, train_second_stage
from udbox.training.progress import Progress
from udbox.training.release import Treebank
from udbox.training.request import TrainingRequest
from udbox.training.second_stage import FEWEST_WORDS
from udbox.training.sentences import count_words, sentence_checksum
from udbox.training.splitting import held_out_start
from udbox.training.tagging import UDPipeTraining
from udbox.util.errors import UsageError


def train_joint_bundle(request: TrainingRequest, config: NetworkConfig, progress: Progress) -> Bundle:
    if len(request.codes) == 1:
        raise UsageError("--also names the same treebank as --treebank", "give all its files to --train")
    treebanks = [_read(request, code, progress) for code in request.codes]
    dev = [sentence for each in treebanks for sentence in each.dev]
    corpus = Corpus([list(each.train) for each in treebanks], dev, None, None)
    epochs = request.epochs or config.epochs(corpus.words)
    manifest = planned_manifest(
        replace(request, train=[Path(each.key) for each in treebanks]), config, corpus, epochs
    )
    manifest = replace(
        manifest, settings={**manifest.settings, "kept_epoch": epochs, "treebanks": request.codes}
    )
    with Assembly.begun(request, manifest, corpus, progress) as assembly:
        models = {}
        for each in treebanks:
            progress.note(f"{each.key}: UDPipe")
            settings = request.udpipe_settings(count_words(each.train))
            model = UDPipeTraining(settings, assembly.checkpoints, progress).model(
                each.train, each.dev, f"udpipe-{each.key}"
            )
            models[each.key] = model, {"udpipe": settings.options()}
        loop = assembly.loop(config)
        files = train_parser(treebanks, loop, epochs)
        if loop.context:
            loop.context.fill(dev)
        if assembly.second_stage.epochs and corpus.words >= FEWEST_WORDS:
            files |= train_second_stage(treebanks, assembly.second_stage)
        return write_joint_bundle(
            request.output,
            assembly.manifest,
            treebanks,
            files,
            lambda each: models[each.key],
            progress,
            loop.context,
        )


def _read(request: TrainingRequest, code: str, progress: Progress) -> JointTreebank:
    """With no dev file, the end of its training set is held out."""
    given = [(request.treebank, path, request.dev) for path in request.train] + list(request.also)
    paths = [path for each, path, _ in given if each.lower() == code]
    dev_path = next((dev for each, _, dev in given if each.lower() == code and dev), None)
    progress.note(f"{code}:")
    corpus = Corpus.read(replace(request, train=paths, dev=dev_path), progress)
    start = len(corpus.train) if corpus.dev else held_out_start(corpus.train)
    readme = Treebank(code, paths, [])
    record = {
        "licence": request.licence or readme.stated("License") or "not stated",
        "credit": request.credit or readme.stated("Contributors") or "not stated",
        "files": [
            {"name": path.name, "sha256": sentence_checksum(each)}
            for path, each in zip(paths, corpus.treebanks, strict=True)
        ],
    }
    train, dev = corpus.train[:start], corpus.dev or corpus.train[start:]
    return JointTreebank(code, code, train, dev, request.data_conventions, record)
