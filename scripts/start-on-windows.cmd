@echo off
rem Double-click this to start the site. Press Ctrl-C in its window to stop it.
title Cube Creatures

rem With no -3, an older launcher obeys the script's first line and opens the Store.
set "python=py -3"
%python% -c "" >nul 2>&1 || set "python=python"
%python% -c "" >nul 2>&1 || goto no_python

%python% "%~dp0run" %*
rem Keeps the window open, so that an error can be read.
if errorlevel 1 pause
exit /b

:no_python
echo This needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and start this again.
pause
exit /b 1
