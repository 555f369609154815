FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/cardclub
ENV PATH=/opt/cardclub/bin:$PATH
WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home club && install -d -o club -m 700 /data
COPY --from=build /opt/cardclub /opt/cardclub
ENV PATH=/opt/cardclub/bin:$PATH CLUB_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["cardclub"]
CMD ["serve", "--host", "0.0.0.0"]
