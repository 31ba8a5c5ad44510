//! Primitives and paragraphs as PDF pages, with text that can be searched and copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::{BOLD_FONT, Point, Primitive, REGULAR_FONT, Rgba, Sprite};

const FONTS: [(&[u8], &[u8]); 2] = [(b"Inter-Regular", REGULAR_FONT), (b"Inter-SemiBold", BOLD_FONT)];
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub colour: Rgba,
    pub is_bold: bool,
}

impl Type {
    pub fn leading(self) -> f32 {
        self.size * 1.4
    }
}

/// A page is measured in points from its top left corner.
pub struct Pdf {
    page: Content,
    earlier_pages: Vec<Content>,
    /// For each font, the letter of each glyph used.
    letters: [BTreeMap<u16, char>; 2],
    opacities: Vec<u8>,
    sprites: Vec<Sprite>,
}

/// A letter's glyph, and its width for a size of 1.
fn glyph(letter: char, is_bold: bool) -> (u16, f32) {
    let font = FontRef::new(FONTS[usize::from(is_bold)].1).expect("the built-in fonts are valid");
    let id = font.charmap().map(letter).unwrap_or_default();
    let width = font.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(id);
    (id.to_u32() as u16, width.unwrap_or_default() / 1000.0)
}

fn blank_page() -> Content {
    let mut page = Content::new();
    page.transform([1.0, 0.0, 0.0, -1.0, 0.0, Pdf::A4.y]);
    page
}

impl Pdf {
    pub const A4: Point = Point::new(595.0, 842.0);

    pub fn new() -> Self {
        Self {
            page: blank_page(),
            earlier_pages: Vec::new(),
            letters: Default::default(),
            opacities: Vec::new(),
            sprites: Vec::new(),
        }
    }

    pub fn turn_the_page(&mut self) {
        self.earlier_pages.push(std::mem::replace(&mut self.page, blank_page()));
    }

    pub fn width_of(text: &str, face: Type) -> f32 {
        text.chars().map(|letter| glyph(letter, face.is_bold).1 * face.size).sum()
    }

    pub fn lines(&self, text: &str, face: Type, width: f32) -> Vec<String> {
        let wrap = |line: &str| {
            crate::words::in_lines(line.split_ascii_whitespace(), |line| Self::width_of(line, face) <= width)
        };
        text.lines().flat_map(wrap).collect()
    }

    /// Returns where it ends.
    pub fn paragraph(&mut self, text: &str, face: Type, corner: Point, width: f32) -> f32 {
        self.lines(text, face, width).iter().fold(corner.y, |top, line| {
            self.text(line, face, Point::new(corner.x, top + face.size));
            top + face.leading()
        })
    }

    fn text(&mut self, text: &str, face: Type, baseline: Point) {
        let font = usize::from(face.is_bold);
        let glyphs = text.chars().flat_map(|letter| {
            let id = glyph(letter, face.is_bold).0;
            self.letters[font].insert(id, letter);
            id.to_be_bytes()
        });
        let glyphs: Vec<u8> = glyphs.collect();
        paint(&mut self.page, &mut self.opacities, face.colour);
        self.page.begin_text().set_font(Name(FONTS[font].0), face.size);
        self.page
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, baseline.x, baseline.y])
            .show(Str(&glyphs))
            .end_text();
    }

    pub fn draw(&mut self, primitives: &[Primitive]) {
        for primitive in primitives {
            let (page, opacities) = (&mut self.page, &mut self.opacities);
            match *primitive {
                Primitive::Rect { centre, size, radius, fill } => {
                    rounded(paint(page, opacities, fill), centre, size, radius).fill_nonzero();
                }
                Primitive::Frame { centre, size, radius, width, colour } => {
                    paint(page, opacities, colour).set_line_width(width);
                    rounded(page, centre, Point::new(size, size), radius).stroke();
                }
                Primitive::Polygon { ref points, fill } => {
                    paint(page, opacities, fill).move_to(points[0].x, points[0].y);
                    points[1..]
                        .iter()
                        .fold(page, |page, point| page.line_to(point.x, point.y))
                        .fill_nonzero();
                }
                Primitive::Text { centre, size, ref text, colour, is_bold } => {
                    let face = Type { size, colour, is_bold };
                    self.text(
                        text,
                        face,
                        centre + Point::new(-Self::width_of(text, face) / 2.0, size * 0.36),
                    );
                }
                Primitive::Sprite { centre, size, sprite, opacity: _ } => {
                    let name = format!("S{}", index_of(&mut self.sprites, sprite));
                    let (scale, corner) = (size / 100.0, centre - Point::new(size, size) * 0.5);
                    page.save_state().transform([scale, 0.0, 0.0, scale, corner.x, corner.y]);
                    page.x_object(Name(name.as_bytes())).restore_state();
                }
            }
        }
    }

    pub fn finish(mut self, title: &str) -> Vec<u8> {
        let (mut file, mut next) = (pdf_writer::Pdf::new(), Ref::new(1));
        let [catalog, tree, resources, info] = [(); 4].map(|()| next.bump());
        file.catalog(catalog).pages(tree);
        file.document_info(info).title(TextStr(title)).creator(TextStr("Foxrook"));
        let (paper, mut pages) = (Rect::new(0.0, 0.0, Self::A4.x, Self::A4.y), Vec::new());
        for drawing in self.earlier_pages.into_iter().chain([self.page]) {
            let (page, content) = (next.bump(), next.bump());
            file.page(page)
                .parent(tree)
                .media_box(paper)
                .contents(content)
                .pair(Name(b"Resources"), resources);
            file.stream(content, &drawing.finish());
            pages.push(page);
        }
        file.pages(tree).count(pages.len() as i32).kids(pages);
        let fonts = [false, true]
            .map(|is_bold| embed(&mut file, &mut next, is_bold, &self.letters[usize::from(is_bold)]));
        let mut sprites = Vec::new();
        for (index, sprite) in self.sprites.iter().enumerate() {
            let (id, mut drawing) = (next.bump(), Content::new());
            outline(&mut drawing, &mut self.opacities, super::picture::tree(&sprite.svg(100)).root(), 1.0);
            let bounds = Rect::new(-10.0, -10.0, 110.0, 110.0);
            file.form_xobject(id, &drawing.finish()).bbox(bounds).pair(Name(b"Resources"), resources);
            sprites.push((format!("S{index}"), id));
        }
        let mut states = Vec::new();
        for (index, &opacity) in self.opacities.iter().enumerate() {
            let (id, opacity) = (next.bump(), f32::from(opacity) / 255.0);
            file.ext_graphics(id).non_stroking_alpha(opacity).stroking_alpha(opacity);
            states.push((format!("A{index}"), id));
        }
        let mut all = file.indirect(resources).start::<pdf_writer::writers::Resources>();
        all.fonts().pairs(FONTS.iter().zip(fonts).map(|(font, id)| (Name(font.0), id)));
        all.x_objects().pairs(sprites.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        all.ext_g_states().pairs(states.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        drop(all);
        file.finish()
    }
}

fn index_of<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

fn paint<'a>(page: &'a mut Content, opacities: &mut Vec<u8>, colour: Rgba) -> &'a mut Content {
    let [red, green, blue, _] = colour.0.map(|part| f32::from(part) / 255.0);
    page.set_parameters(Name(format!("A{}", index_of(opacities, colour.0[3])).as_bytes()));
    page.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
}

fn rounded(page: &mut Content, centre: Point, size: Point, radius: f32) -> &mut Content {
    if radius == 0.0 {
        return page.rect(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
    }
    // How far a curve's handles stop short of the corner, to make a quarter circle.
    let short = radius * 0.448;
    page.move_to(centre.x, centre.y - size.y / 2.0);
    for (x, y) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let corner = centre + Point::new(size.x * x, size.y * y) * 0.5;
        let (along, down) = (Point::new(-x, 0.0), Point::new(0.0, -y));
        let (before, after) = if x == y { (down, along) } else { (along, down) };
        let [a, b, c, d] =
            [before * radius, before * short, after * short, after * radius].map(|way| corner + way);
        page.line_to(a.x, a.y).cubic_to(b.x, b.y, c.x, c.y, d.x, d.y);
    }
    page.close_path()
}

/// The pieces are drawn with plain fills and strokes only.
fn outline(page: &mut Content, opacities: &mut Vec<u8>, group: &usvg::Group, opacity: f32) {
    let (it, opacity) = (group.transform(), opacity * group.opacity().get());
    page.save_state().transform([it.sx, it.ky, it.kx, it.sy, it.tx, it.ty]);
    let colour = |paint: &usvg::Paint, own: usvg::Opacity| match *paint {
        usvg::Paint::Color(it) => Rgba([it.red, it.green, it.blue, u8::MAX]).faded(opacity * own.get()),
        _ => Rgba::WHITE,
    };
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => outline(page, opacities, inner, opacity),
            usvg::Node::Text(text) => outline(page, opacities, text.flattened(), opacity),
            usvg::Node::Image(_) => {}
            usvg::Node::Path(path) => {
                if let Some(fill) = path.fill() {
                    trace(paint(page, opacities, colour(fill.paint(), fill.opacity())), path.data())
                        .fill_nonzero();
                }
                if let Some(stroke) = path.stroke() {
                    paint(page, opacities, colour(stroke.paint(), stroke.opacity()))
                        .set_line_width(stroke.width().get());
                    page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
                    page.set_dash_pattern(stroke.dasharray().unwrap_or_default().iter().copied(), 0.0);
                    trace(page, path.data()).stroke();
                }
            }
        }
    }
    page.restore_state();
}

fn trace<'a>(page: &'a mut Content, path: &tiny_skia::Path) -> &'a mut Content {
    let mut at = tiny_skia::Point::zero();
    for segment in path.segments() {
        let handle = |end: f32, control: f32| end + (control - end) * 2.0 / 3.0;
        match segment {
            PathSegment::MoveTo(to) => page.move_to(to.x, to.y),
            PathSegment::LineTo(to) => page.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => page.cubic_to(
                handle(at.x, by.x),
                handle(at.y, by.y),
                handle(to.x, by.x),
                handle(to.y, by.y),
                to.x,
                to.y,
            ),
            PathSegment::CubicTo(a, b, to) => page.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => page.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            at = to;
        }
    }
    page
}

fn embed(file: &mut pdf_writer::Pdf, next: &mut Ref, is_bold: bool, letters: &BTreeMap<u16, char>) -> Ref {
    let (name, bytes) = FONTS[usize::from(is_bold)];
    let [font, glyphs, descriptor, program, meanings] = [(); 5].map(|()| next.bump());
    let name = Name(name);
    file.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(meanings);
    let mut cid_font = file.cid_font(glyphs);
    cid_font.subtype(CidFontType::Type0).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    let (mut widths, mut map) = (cid_font.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
    for (&id, &letter) in letters {
        widths.consecutive(id, [glyph(letter, is_bold).1 * 1000.0]);
        map.pair(id, letter);
    }
    drop(widths);
    drop(cid_font);
    (file.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
        .bbox(Rect::new(-750.0, -320.0, 2600.0, 1100.0))
        .italic_angle(0.0)
        .ascent(969.0)
        .descent(-241.0)
        .cap_height(727.0)
        .stem_v(80.0)
        .font_file3(program);
    file.stream(program, bytes).pair(Name(b"Subtype"), Name(b"OpenType"));
    file.cmap(meanings, &map.finish());
    font
}
