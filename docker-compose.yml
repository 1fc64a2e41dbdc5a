x-server: &server
  build: .
  init: true
  restart: unless-stopped
  environment:
    SNAKES_PORT: ${SNAKES_PORT:-4100}
    SNAKES_PUBLIC_URL:
  volumes:
    - data:/data

services:
  # On Linux, host networking lets the server see the real adapters and speak mDNS.
  snakes:
    <<: *server
    network_mode: host

  # Docker Desktop runs containers in a virtual machine, which knows neither the laptop's address nor its Wi-Fi:
  #   SNAKES_PUBLIC_URL=http://192.168.1.23:4100 docker compose up desktop
  desktop:
    <<: *server
    profiles: [desktop]
    command: [serve, --no-mdns]
    ports:
      - ${SNAKES_PORT:-4100}:${SNAKES_PORT:-4100}

volumes:
  data:
