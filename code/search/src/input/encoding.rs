//! UTF-16, as PowerShell and Notepad save it, turned into UTF-8. Other input passes through.

use std::borrow::Cow;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Decoder {
    /// Unknown until two bytes have arrived.
    encoding: Option<Encoding>,
    held: Vec<u8>,
}

impl Decoder {
    pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let bytes = if self.held.is_empty() {
            Cow::Borrowed(chunk)
        } else {
            Cow::Owned([&std::mem::take(&mut self.held), chunk].concat())
        };
        // Without a byte order mark, the zero half of the first character gives UTF-16 away.
        self.encoding = self.encoding.or(match *bytes {
            [] | [_] => None,
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Bytes),
        });
        match self.encoding {
            Some(Encoding::Bytes) => bytes,
            Some(Encoding::Utf16(unit)) => {
                let (pairs, odd) = bytes.as_chunks();
                self.held = odd.to_vec();
                // Half a surrogate pair is never a digit or a space, so a stand-in serves.
                let decode = |&pair| char::from_u32(unit(pair).into()).unwrap_or('\u{fffd}');
                Cow::Owned(pairs.iter().map(decode).collect::<String>().into_bytes())
            }
            None => {
                self.held = bytes.into_owned();
                Cow::Borrowed(&[])
            }
        }
    }

    /// What was still held. Half a UTF-16 character must not pass for a digit.
    pub fn finish(self) -> Vec<u8> {
        match self.encoding {
            Some(Encoding::Utf16(_)) if !self.held.is_empty() => "\u{fffd}".into(),
            _ => self.held,
        }
    }
}
