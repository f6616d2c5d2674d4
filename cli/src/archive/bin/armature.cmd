@echo off
rem Starts Armature's command line. JAVA_HOME chooses the Java, and ARMATURE_OPTS gives it options.
setlocal

rem Through a link, the listing of this file has the real one in brackets.
set "SELF=%~f0"
for /f "tokens=2 delims=[]" %%T in ('dir /al "%~f0" 2^>nul ^| find "<SYMLINK>"') do set "SELF=%%T"
pushd "%~dp0"
for %%S in ("%SELF%") do for %%J in ("%%~dpS..\lib\armature.jar") do set "JAR=%%~fJ"
popd

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem A run is over too soon for the optimising compiler to pay. The JVM's own log would go among the results.
set "FLAGS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable"

rem An archive of loaded classes fits one jar. It is made once, in the background.
for %%J in ("%JAR%") do set "CACHE=%LOCALAPPDATA%\armature\classes-%%~zJ"
set "SHARING="
if exist "%CACHE%\classes.jsa" set SHARING="-XX:SharedArchiveFile=%CACHE%\classes.jsa"
if not exist "%CACHE%" mkdir "%CACHE%" 2>nul && (
  start "" /b /low "%JAVA%" %FLAGS% "-XX:ArchiveClassesAtExit=%CACHE%\classes.jsa" -cp "%JAR%" dev.armature.cli.Rehearsal <nul >nul 2>&1
)

"%JAVA%" %FLAGS% %SHARING% %ARMATURE_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
