//! A text box for rules and scripts, with line numbers, a little colour, and the line of an error marked.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    Align2, FontId, Frame, Margin, Rect, ScrollArea, Shape, TextBuffer, TextEdit, Ui, pos2, vec2,
};

use super::theme::Colours;
use super::widgets;
use crate::Error;

pub struct Editor<'a> {
    pub name: &'a str,
    /// What begins a comment, if the text is code.
    pub comment: Option<&'a str>,
    pub height: f32,
    pub error: Option<&'a Error>,
    pub hint: &'static str,
}

impl Editor<'_> {
    pub fn show(self, ui: &mut Ui, text: &mut String) -> eframe::egui::Response {
        let colours = Colours::of(ui);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = highlight(text.as_str(), self.comment, &colours);
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let inside = |ui: &mut Ui| {
            let behind = ui.painter().add(Shape::Noop);
            let frame = Frame::new().inner_margin(Margin { left: 34, right: 4, top: 2, bottom: 2 });
            let edit = TextEdit::multiline(text)
                .id_salt(self.name)
                .font(FontId::monospace(13.0))
                .hint_text(self.hint)
                .frame(frame);
            let output = edit
                .desired_width(f32::INFINITY)
                .min_size(vec2(0.0, self.height))
                .layouter(&mut layouter)
                .show(ui);
            let (mut line, mut starts_line, mut marked) = (1, true, Rect::NOTHING);
            for row in &output.galley.rows {
                let rect = row.rect().translate(output.galley_pos.to_vec2());
                if starts_line && ui.clip_rect().y_range().intersects(rect.y_range()) {
                    ui.painter().text(
                        pos2(output.galley_pos.x - 10.0, rect.top() + 1.0),
                        Align2::RIGHT_TOP,
                        line,
                        FontId::monospace(12.0),
                        colours.muted,
                    );
                }
                if self.error.and_then(Error::line) == Some(line) {
                    marked = marked.union(Rect::from_x_y_ranges(ui.max_rect().x_range(), rect.y_range()));
                }
                starts_line = row.ends_with_newline;
                line += usize::from(starts_line);
            }
            if marked.is_positive() {
                ui.painter().set(behind, Shape::rect_filled(marked, 3, colours.loss.gamma_multiply(0.18)));
            }
            output.response.response.accessible_name(self.name)
        };
        let scrolling = ScrollArea::vertical()
            .id_salt(self.name)
            .auto_shrink(false)
            .min_scrolled_height(self.height)
            .max_height(self.height);
        widgets::card_frame(ui)
            .corner_radius(8)
            .inner_margin(6)
            .show(ui, |ui| scrolling.show(ui, inside).inner)
            .inner
    }
}

fn highlight(text: &str, comment: Option<&str>, colours: &Colours) -> LayoutJob {
    const KEYWORDS: [&str; 12] =
        ["fn", "const", "let", "if", "else", "for", "in", "while", "return", "true", "false", "piece"];
    let mut job = LayoutJob::default();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let line_end = rest.find('\n').unwrap_or(rest.len());
        let (length, colour) = match comment {
            None => (rest.len(), colours.ink),
            Some(comment) if rest.starts_with(comment) => (line_end, colours.muted),
            _ if first == '"' => (rest[1..line_end].find('"').map_or(1, |end| end + 2), colours.win),
            _ => {
                let word = rest
                    .find(|c: char| !c.is_alphanumeric() && c != '_')
                    .unwrap_or(rest.len())
                    .max(first.len_utf8());
                (word, if KEYWORDS.contains(&&rest[..word]) { colours.loss } else { colours.ink })
            }
        };
        job.append(&rest[..length], 0.0, TextFormat::simple(FontId::monospace(13.0), colour));
        rest = &rest[length..];
    }
    if text.is_empty() {
        job.append("", 0.0, TextFormat::simple(FontId::monospace(13.0), colours.ink));
    }
    job
}
