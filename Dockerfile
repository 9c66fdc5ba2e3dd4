ARG BUILDER=python:3.11-bookworm
ARG BASE=python:3.11-slim-bookworm

FROM ${BUILDER} AS builder
ARG EXTRAS=best,cluster,serve
# --build-arg RESTRICTED=no leaves out the models whose data has a restricted licence.
ARG RESTRICTED=yes
RUN python3 -m venv /opt/udbox
WORKDIR /source
COPY pyproject.toml setup.py build_support.py requirements.lock MANIFEST.in README.md LICENSE ./
COPY metadata metadata
COPY models models
COPY best best
COPY restricted restricted
COPY parser parser
# An older pip takes the first of these for the build's requirements too, and a newer one the second.
ENV PIP_CONSTRAINT=/source/requirements.lock PIP_BUILD_CONSTRAINT=/source/requirements.lock
RUN case "${RESTRICTED}" in \
      yes) restricted=./restricted ;; \
      no) restricted= ;; \
      *) echo "RESTRICTED is '${RESTRICTED}'; give yes or no" >&2; exit 2 ;; \
    esac \
 && /opt/udbox/bin/pip install --no-cache-dir ".[${EXTRAS}]" ./best $restricted
# --build-arg BEST=yes adds the most accurate model. The build then needs the Hugging Face Hub.
ARG BEST=no
RUN case "${BEST}" in \
      yes) /opt/udbox/bin/udbox download best --output /opt/udbox/models ;; \
      no) ;; \
      *) echo "BEST is '${BEST}'; give yes or no" >&2; exit 2 ;; \
    esac
COPY entrypoint.py /opt/udbox/entrypoint.py
RUN chmod -R a+rX /opt/udbox

FROM ${BASE}
# bubblewrap isolates other people's parsers. A build that reaches no Debian mirror goes on without it, and
# that image refuses to run a system wherever there is gold to hide.
RUN export DEBIAN_FRONTEND=noninteractive; options="-qq -o Acquire::Retries=1 -o Acquire::http::Timeout=20"; \
    (apt-get $options update && apt-get $options install -y --no-install-recommends bubblewrap) \
      || echo "bubblewrap could not be installed, so this image cannot isolate systems" >&2; \
    rm -rf /var/lib/apt/lists/*
COPY --from=builder /opt/udbox /opt/udbox
ENV PATH=/opt/udbox/bin:$PATH UDBOX_MODELS=/models:/opt/udbox/models PYTHONDONTWRITEBYTECODE=1
# A published port does not reach the container's own loopback.
ENV UDBOX_HOST=0.0.0.0
EXPOSE 8001
# No USER: a folder that Docker makes for -v belongs to root. --user works all the same.
RUN mkdir /in /out /models && chmod 1777 /out
ENTRYPOINT ["/opt/udbox/bin/python3", "/opt/udbox/entrypoint.py"]
