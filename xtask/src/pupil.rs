//! A pupil at the keyboard of the Learn page, in a window or in a browser.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::eventually;

pub struct Pupil<'a> {
    pub sh: &'a Shell,
    pub program: &'a Path,
    /// Types a move, or presses Enter for `\n`.
    pub write: &'a dyn Fn(&str) -> Result<()>,
    /// The task on the board, as Ctrl+C gives it.
    pub copy: &'a dyn Fn() -> Result<String>,
    /// The texts of the drafts whose names begin like this.
    pub drafts: &'a dyn Fn(&str) -> Result<String>,
}

impl Pupil<'_> {
    fn ask(&self, arguments: &[&str], input: &str) -> Result<Value> {
        let program = self.program;
        let command = cmd!(self.sh, "{program} {arguments...} --json").stdin(input).ignore_stderr();
        Ok(serde_json::from_str(&command.read()?)?)
    }

    /// Makes the quickest winning move for the foxes if it is their turn, and otherwise presses Enter.
    fn go_on(&self) -> Result<()> {
        let task =
            eventually("a task", || Ok(Some((self.copy)()?).filter(|text| text.contains("[Position"))))?;
        let game = &self.ask(&["review", "-"], &task)?["games"][0];
        let position = game["position"].as_str().context("no position")?;
        if game["result"] != "*" || !position.ends_with("Foxes to move") {
            return (self.write)("\n");
        }
        let solved = self.ask(&["solve", "foxes", "--position", position], "")?;
        let moves = solved["starts"][0]["moves"].as_array().context("no moves")?;
        let best = moves.iter().filter(|it| it["winner"] == "Foxes").min_by_key(|it| it["plies"].as_u64());
        (self.write)(best.and_then(|it| it["move"].as_str()).context("the task cannot be won")?)?;
        eventually("the move", || Ok(((self.copy)()? != task).then_some(())))
    }

    fn work_until(&self, drafts: &str, is_done: impl Fn(&str) -> bool) -> Result<String> {
        for _ in 0..1000 {
            if let Some(text) = (self.drafts)(drafts).ok().filter(|text| is_done(text)) {
                return Ok(text);
            }
            self.go_on()?;
        }
        anyhow::bail!("the pupil got stuck at {}", (self.copy)()?)
    }

    pub fn climb_the_ladder(&self) -> Result<()> {
        let progress = self.work_until("progress-", |text| text.contains("Beat(Perfect)"))?;
        ensure!(progress.matches("Moves(").count() > 4 + 6 + 8 + 19, "{progress}");
        Ok(())
    }

    pub fn set(&self) -> Result<String> {
        let program = self.program;
        Ok(cmd!(self.sh, "{program} exercises foxes --level 1 --count 2 -o -").read()?)
    }

    /// Works through [`Self::set`], and returns the work as the app has kept it.
    pub fn do_the_homework(&self) -> Result<String> {
        self.work_until("set-", |text| text.matches("1. ").count() == 2)
    }

    pub fn ensure_full_marks(&self, work: &str) -> Result<()> {
        let marks = &self.ask(&["review", "-"], work)?["files"][0]["exercises"];
        ensure!(marks[0]["solved"] == true && marks[1]["solved"] == true, "{marks}");
        Ok(())
    }
}
