#!/bin/sh
# Double-click this to start the site. Press Ctrl-C in its window to stop it.

# python.org's and Homebrew's come first: Apple's own python3 is too old, and offers to install Xcode.
for python in /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
    /opt/homebrew/bin/python3 /usr/local/bin/python3 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/run" "$@"
    fi
done
echo "This needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and start this again."
exit 1
