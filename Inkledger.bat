@echo off
rem Double-click to set up and open Inkledger. This file stays ASCII: cmd reads it in the system's code page.
setlocal
if not exist "%~dp0scripts\run.py" goto not_unpacked

rem In this folder, "inkledger books" comes here. A first word that is not an option is a command.
set "FIRST=%~1"
if not defined FIRST goto open
if "%FIRST:~0,1%"=="-" if not "%FIRST%"=="--help" if not "%FIRST%"=="--version" goto open
if not exist "%~dp0.venv\Scripts\inkledger.exe" goto not_set_up
"%~dp0.venv\Scripts\inkledger.exe" %*
exit /b %ERRORLEVEL%

:open
title Inkledger
set "PYTHON="
rem Packages can be late for the newest Python, so the versions known to work come first.
for %%V in (3.14 3.13 3.12 3.11 3) do call :try py -%%V
call :try python
call :try python3
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*" "%ProgramFiles%\Python3*") do call :try "%%~F\python.exe"
if not defined PYTHON goto no_python

call %PYTHON% "%~dp0scripts\run.py" %*
if "%ERRORLEVEL%"=="0" exit /b 0
goto failed

:try
rem Only a real and recent Python exits with 0 here. The Microsoft Store's stand-in does not.
if defined PYTHON exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%ERRORLEVEL%"=="0" set PYTHON=%*
exit /b

:not_set_up
echo Double-click Inkledger.bat once to set it up, then give the command again.
powershell -NoProfile -Command "[regex]::Unescape('\u8bf7\u5148\u53cc\u51fb Inkledger.bat \u5b8c\u6210\u5b89\u88c5\u3002')"
exit /b 2

:not_unpacked
echo Extract the whole ZIP file first, then open Inkledger.bat in the new folder.
powershell -NoProfile -Command "[regex]::Unescape('\u8bf7\u5148\u89e3\u538b\u6574\u4e2a ZIP \u6587\u4ef6\u3002')"
goto failed

:no_python
chcp 65001 >nul
type "%~dp0scripts\no_python.txt"

:failed
pause
exit /b 1
