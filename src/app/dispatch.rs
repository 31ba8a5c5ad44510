//! Carries out what the page, the dialogs and the keys ask for.

use std::sync::Arc;

use eframe::egui::{Context, ViewportCommand, ViewportId, gui_zoom};

use super::App;
use super::actions::Action;
use super::command::Command;
use super::dialogs::{self, Dialog};
use super::header::Tab;
use super::learn::Learner;
use super::make::Maker;
use crate::play::Table;

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            match command {
                Command::Run(Action::Save) if let Some((learner, _)) = &self.learner => {
                    self.carry_out(ctx, learner.save())
                }
                Command::Run(Action::Copy) if let Some((learner, _)) = &self.learner => {
                    self.carry_out(ctx, learner.record().map(|it| Command::CopyText(it.to_string())))
                }
                Command::Run(Action::PickGame) if self.is_locked => {}
                Command::Run(action) => self.run(ctx, action),
                Command::CopyText(text) => {
                    super::platform::copy(ctx, text, self.documents.file_events.clone())
                }
                Command::Type(character) if let Some((learner, _)) = &mut self.learner => {
                    learner.type_character(character)
                }

                Command::ClearInput if self.page.is_projecting && !self.session.is_typing() => {
                    self.run(ctx, Action::Projector)
                }
                Command::ClearInput if let Some((learner, _)) = &mut self.learner => learner.clear_input(),
                Command::Show(Tab::Learn) => self.run(ctx, Action::Learn),
                Command::Show(Tab::Play) => {
                    self.maker = None;
                    self.leave_learn();
                }
                Command::ShowSet(set) => {
                    let learner = Learner::of_a_new_set(set, &mut self.session);
                    self.learn(learner);
                }
                Command::ShowLadder => self.learn(Learner::new(&self.session)),
                Command::Show(Tab::Make) => self.run(ctx, Action::MakeGame),
                Command::Type(character) => self.session.type_character(character),
                Command::ClearInput => self.session.clear_input(),
                Command::CloseDialog => match self.dialog.take() {
                    Some(Dialog::SetUp(unfinished)) => self.set_up = Some(unfinished),
                    Some(Dialog::Class(class)) => self.class = Some(class),
                    _ => {}
                },
                Command::Offer(games) => {
                    if let (Some(Dialog::Check(check)), Some(game)) = (self.dialog.take(), games.first()) {
                        self.refuted = Some((check, game.rules.clone()));
                    }
                    self.offer(games, None);
                }
                Command::Paste(text) => self.paste(&text),
                Command::SaveFile { title, extension, bytes } => {
                    self.documents.ask_to_save(&title, extension, bytes, None);
                    self.dialog.take_if(|dialog| !dialog.is_an_editor());
                }
                Command::Toast(message) => self.say(message),
                Command::Speak(language) => {
                    self.session.settings_mut().language = Some(language.code().into());
                    self.language = language;
                }
                #[cfg(not(target_arch = "wasm32"))]
                Command::FileDone(event) => {
                    self.documents.file_events.send(event);
                    if let Some(Dialog::Path(path)) = self.dialog.take() {
                        self.dialog = path.previous.map(|dialog| *dialog);
                    }
                }
            }
            ctx.request_repaint_of(ViewportId::ROOT);
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, action: Action) {
        let session = &mut self.session;
        match action {
            Action::PickGame => self.dialog = Some(Dialog::Picker(dialogs::Picker::new(session))),
            Action::NewGame => self.dialog = Some(Dialog::NewGame(dialogs::NewGame::new(session))),
            Action::Replay => self.dialog = Some(Dialog::Replay(dialogs::Replay::new(session))),
            Action::Recent => self.dialog = Some(Dialog::Recent(dialogs::Recent::new(session))),
            Action::Picture => self.dialog = Some(Dialog::Picture(dialogs::SavePicture::new(session))),
            Action::Rules => {
                let of_the_task = self.learner.as_ref().and_then(|(learner, _)| learner.rules());
                self.dialog = Some(Dialog::Rules(of_the_task.unwrap_or(session.rules()).clone()));
            }
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Licences => self.dialog = Some(Dialog::Licences),
            Action::HowToWin => {
                self.dialog = Some(Dialog::HowToWin(Box::new(dialogs::HowToWin::new(session))))
            }
            Action::Check => {
                self.dialog = Some(Dialog::Check(match self.refuted.take() {
                    Some((check, rules)) if Arc::ptr_eq(&rules, session.rules()) => check,
                    _ => Box::new(dialogs::Check::new(session)),
                }))
            }
            Action::SetUp => {
                self.dialog = Some(Dialog::SetUp(dialogs::SetUp::new(session, self.set_up.take())))
            }
            Action::MakeGame => {
                let maker = Maker::new(session);
                self.make(maker);
            }
            Action::Learn => {
                let left = self.left_learner.take().filter(|learner| learner.goes_with(session.rules()));
                let learner = left.unwrap_or_else(|| Learner::new(session));
                self.learn(learner);
            }
            Action::MarkHomework => self.mark_homework(),
            Action::AddToSet => {
                if let Some(message) = self.own_set.add(session) {
                    self.say(message);
                }
            }
            Action::CopyLink => self.carry_out(
                ctx,
                super::platform::link_to(&self.session.record_on_board().to_string()).map(Command::CopyText),
            ),
            Action::Projector => {
                self.page.is_projecting ^= true;
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.page.is_projecting));
            }
            Action::PlayAgain => session.play_again(),
            Action::ReplayThis => session.go(|table| {
                table.go_to(0);
                table.toggle_replay();
            }),
            Action::Example => {
                session.replay_example(dialogs::lessons::example_game(session.rules()));
                self.dialog = None;
            }
            Action::Open => self.documents.ask_to_open(),
            Action::Save => self.save_record(false),
            Action::SaveAs => self.save_record(true),
            Action::Copy => super::platform::copy(
                ctx,
                session.record_on_board().to_string(),
                self.documents.file_events.clone(),
            ),
            Action::Undo => {
                session.undo();
                self.page.toast.clear();
            }
            Action::Redo => session.redo(),
            Action::Hint => session.ask_for_hint(),
            Action::Flip => session.flip(),
            Action::Analysis => session.show_analysis(!session.analysis().is_on),
            Action::ShowMoves => self.page.moves.is_closed ^= true,
            Action::MovesAsText => self.page.moves.shows_text ^= true,
            Action::DockMoves => self.page.moves.dock_or_undock(ctx, session),
            Action::First => session.go(|table| table.go_to(0)),
            Action::Back => session.go(Table::step_back),
            Action::PlayOrPause => session.play_or_pause(),
            Action::Forward => session.go(Table::step_forward),
            Action::Last => session.go(|table| table.go_to(usize::MAX)),
            Action::ZoomIn => gui_zoom::zoom_in(ctx),
            Action::ZoomOut => gui_zoom::zoom_out(ctx),
        }
    }
}
