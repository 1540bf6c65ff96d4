FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Packing installs the build tools and builds. The image gets only what a user's install would.
RUN mkdir /package && npm pack --pack-destination /package \
  && npm install --prefix /opt/viva --omit=dev --ignore-scripts --no-audit --no-fund /package/*.tgz

FROM node:24-slim
COPY --from=build /opt/viva /opt/viva
ENV PATH=/opt/viva/node_modules/.bin:$PATH VIVA_HOME=/data VIVA_LOG=info PORT=4747
RUN install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["viva"]
CMD ["serve", "--host", "0.0.0.0", "--no-open"]
