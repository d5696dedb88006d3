#!/bin/sh
# Double-click this to start the site. Press Ctrl-C in its window to stop it.

# Apple's own python3 is too old, and may come first. These are python.org's and Homebrew's.
for python in python3 /usr/local/bin/python3 /opt/homebrew/bin/python3 \
    /Library/Frameworks/Python.framework/Versions/Current/bin/python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/run" "$@"
    fi
done
echo "This needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and start this again."
exit 1
