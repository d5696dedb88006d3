# The full image, for its C compiler.
FROM python:3.11-bookworm AS build
RUN python -m venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY scripts/locks scripts/locks
RUN pip install --no-deps -r scripts/locks/run.txt
# The photo reader. Its OpenCV is the headless one, which needs no libGL.
COPY scripts/extra.py scripts/
RUN python scripts/extra.py
# The tests' lock holds the versions of the engine's compiler and of PostgreSQL's driver.
RUN pip install -c scripts/locks/test.txt mypy setuptools
COPY . .
ENV CUBECREATURES_COMPILE=1
RUN pip install --no-build-isolation -c scripts/locks/test.txt ".[server]"
RUN pip uninstall --yes mypy librt

FROM python:3.11-slim-bookworm
RUN useradd --create-home --uid 1000 club && install -d -o club -g club -m 700 /data
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 CUBECREATURES_DATA=/data
USER club
WORKDIR /home/club
VOLUME /data
EXPOSE 8000
CMD ["cubecreatures", "serve", "--lan"]
