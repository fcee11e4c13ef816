FROM python:3.11-slim AS build
COPY . /src
RUN python -m venv /opt/tablee \
 && /opt/tablee/bin/pip install --no-cache-dir -c /src/constraints.txt /src

FROM python:3.11-slim
COPY --from=build /opt/tablee /opt/tablee
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/tablee tablee \
 && install -d -o tablee -g tablee -m 700 /var/lib/tablee
# Makes the volume the default data folder, even if an env file leaves TABLEE_DATABASE empty.
ENV PATH=/opt/tablee/bin:$PATH XDG_DATA_HOME=/var/lib
USER 10001:10001
WORKDIR /var/lib/tablee
VOLUME /var/lib/tablee
ENTRYPOINT ["tablee"]
CMD ["run"]
