//! A desktop of our own under Xvfb, with a real mouse, keyboard and clipboard.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::screen::Screen;
use crate::{Running, eventually};

pub struct Desktop {
    pub sh: Shell,
    pub program: PathBuf,
    /// The window manager, then the server, so that they end in that order.
    _servers: [Running; 2],
    _home: tempfile::TempDir,
}

impl Desktop {
    pub fn start(project: &Shell, size: &str) -> Result<Self> {
        let program = crate::release_program(project)?;
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &format!("{size}x24")]);
        let mut server = Running(command.stdout(Stdio::piped()).spawn().context("Xvfb is needed")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("Xvfb has no output")?).read_line(&mut number)?;
        let (sh, home) = (project.clone(), tempfile::tempdir()?);
        sh.set_var("DISPLAY", format!(":{}", number.trim()));
        sh.set_var("WAYLAND_DISPLAY", "");
        sh.set_var("LANGUAGE", "en");
        sh.set_var("LC_ALL", "C.UTF-8");
        sh.set_var("FOXROOK_HOME", home.path());
        let ready = home.path().join("ready");
        let startup = format!("touch {}", ready.display());
        let manager = Running(
            Command::from(cmd!(sh, "openbox --startup {startup}"))
                .stderr(Stdio::null())
                .spawn()
                .context("openbox is needed")?,
        );
        eventually("the window manager", || Ok(ready.exists().then_some(())))?;
        Ok(Self { sh, program, _servers: [manager, server], _home: home })
    }

    /// Returns the program, its main window and its Moves window.
    pub fn launch(&self, arguments: &[&str]) -> Result<(Running, String, String)> {
        let program = &self.program;
        let running = Running(Command::from(cmd!(self.sh, "{program} {arguments...}")).spawn()?);
        // xdotool cannot match the accents of Lépések.
        let windows = (self.window("Foxrook")?, self.window("(Moves|L.*sek)")?);
        eventually("the board to be drawn", || Ok(self.look(&windows.0)?.board()))?;
        Ok((running, windows.0, windows.1))
    }

    fn window(&self, title: &str) -> Result<String> {
        let pattern = format!("^{title}$");
        eventually(&format!("a window called {title}"), || {
            Ok(Some(cmd!(self.sh, "xdotool search --onlyvisible --name {pattern}").read()?))
        })
    }

    /// The arguments of xdotool, split at spaces.
    pub fn input(&self, arguments: &str) -> Result<()> {
        Ok(cmd!(self.sh, "xdotool").args(arguments.split(' ')).args(["sleep", "0.15"]).quiet().run()?)
    }

    pub fn click(&self, window: &str, (x, y): (usize, usize)) -> Result<()> {
        self.input(&format!("mousemove --window {window} {x} {y} sleep 0.05 click 1"))
    }

    pub fn key(&self, window: &str, key: &str) -> Result<()> {
        self.input(&format!("windowactivate --sync {window} sleep 0.1 key {key}"))
    }

    pub fn look(&self, window: &str) -> Result<Screen> {
        Screen::from_png(&cmd!(self.sh, "import -window {window} png24:-").output()?.stdout)
    }

    pub fn clipboard(&self) -> Result<String> {
        Ok(cmd!(self.sh, "xclip -selection clipboard -out").ignore_stderr().read()?)
    }
}
