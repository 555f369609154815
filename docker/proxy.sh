#!/bin/sh
# Starts Caddy, which would read a closing slash as "this one page only".
export CLUB_PUBLIC_URL="${CLUB_PUBLIC_URL%/}"
if printf %s "$CLUB_PUBLIC_URL" | LC_ALL=C grep -q '[^ -~]'; then
    echo "CLUB_PUBLIC_URL: write the name in Punycode (xn--...), as a certificate does" >&2
    exit 1
fi
exec caddy run --config "$(dirname "$0")/Caddyfile" --adapter caddyfile
