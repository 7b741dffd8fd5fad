FROM python:3.11-slim

COPY requirements/app.txt /source/
RUN pip install --no-cache-dir --require-hashes --requirement /source/app.txt
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --system --home-dir /data tallydeck \
    && install --directory --owner tallydeck /data

# Saved games and compiled code both go under the home folder.
USER tallydeck
VOLUME /data
EXPOSE 8413
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8413/healthz')"]
ENTRYPOINT ["tallydeck", "serve", "--host", "0.0.0.0", "--port", "8413", "--no-browser"]
