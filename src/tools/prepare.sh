#!/bin/sh
# npm's prepare step. In a global install from a git URL, npm leaves its clone without dependencies.
set -e
if [ "$npm_config_global" = true ] && [ ! -d node_modules ]; then
  # Without this flag npm links the global folder to the clone, and then deletes the clone.
  if [ "$npm_config_install_links" != true ]; then
    echo 'To install Tilejudge globally from git, add --install-links to the npm command.' >&2
    exit 1
  fi
  npm ci --global=false --include=dev
fi
# Standard output belongs to npm, which may be printing a tarball's name or JSON.
exec npm run --global=false --silent build >&2
