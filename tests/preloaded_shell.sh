#!/bin/sh
# A sanitized extension loads only into a process that started with the sanitizer's library.
LD_PRELOAD=$PRELOAD exec "$PLAIN_SHELL" "$@"
