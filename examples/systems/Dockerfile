# udbox with another parser beside its own. Build udbox's image first, then, in this folder:
#   docker build -t udbox-spacy .
#   docker run --rm --network none -v "$PWD/data:/in:ro" -v "$PWD/out:/out" udbox-spacy --routing /systems/routing.yaml
FROM udbox
# spaCy gets its own environment, so that its libraries cannot change udbox's.
RUN python3 -m venv /opt/spacy \
    && /opt/spacy/bin/pip install --no-cache-dir spacy \
    && /opt/spacy/bin/python -m spacy download en_core_web_sm
COPY with_spacy.py /systems/
COPY image.yaml /systems/routing.yaml
