FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/chudadi \
    uv sync --frozen --no-dev --no-editable --no-cache --compile-bytecode --extra postgres

FROM python:3.11-slim
COPY --from=build /opt/chudadi /opt/chudadi
RUN useradd --uid 10001 --no-create-home --home-dir /data chudadi \
    && install -d -o chudadi -m 700 /data
# Not DATABASE_URL, which an empty line in an env file would blank.
ENV PATH=/opt/chudadi/bin:$PATH XDG_DATA_HOME=/data
# The bot refuses to start until a volume is mounted there. A VOLUME line would hide the lack
# behind a nameless one, which is lost with the container, and Railway refuses to build it.
ENV CHUDADI_VOLUME=/data
USER 10001
WORKDIR /data
ENTRYPOINT ["chudadi"]
CMD ["serve"]
