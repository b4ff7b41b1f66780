@echo off
rem Double-click this file on Windows. It finds Python 3.11 or later, and starts run.py with it.
rem Keep it in ASCII, with CRLF line endings: cmd misreads anything else.
setlocal
title Serps i Joies
if not exist "%~dp0run.py" goto still_zipped

rem Each is tried, not just looked for: without Python, "python" is an advert for the Store.
set "PYTHON="
call :try py -3
if not defined PYTHON call :try python
if not defined PYTHON call :try python3
if not defined PYTHON goto no_python

call %PYTHON% "%~dp0run.py" %*
set "STATUS=%errorlevel%"
if not "%STATUS%"=="0" pause
exit /b %STATUS%

:try
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%errorlevel%"=="0" set "PYTHON=%*"
exit /b

:no_python
echo Cal Python 3.11 o posterior. Quan el tinguis, torna a obrir aquest fitxer. El pots baixar de:
echo Hace falta Python 3.11 o posterior. Cuando lo tengas, vuelve a abrir este archivo. Se descarga de:
echo Python 3.11 or later is needed. Once you have it, open this file again. Get it from:
echo.
echo     https://www.python.org/downloads/
goto failed

:still_zipped
echo Primer extreu tot el ZIP, i obre aquest fitxer des de la carpeta nova.
echo Primero extrae todo el ZIP, y abre este archivo desde la carpeta nueva.
echo Extract the whole ZIP first, and open this file from the new folder.

:failed
echo.
pause
exit /b 1
