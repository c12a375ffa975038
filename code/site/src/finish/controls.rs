//! Puts mdBook's own controls, which it writes only in English, into Korean.

use anyhow::Result;

use super::{Rendered, quotes};
use crate::lang::Lang;

/// Each phrase is matched with the marks around it, so that a page's own text is left alone.
const IN_PAGES: &[(&str, &str)] = &[
    (">Keyboard shortcuts<", ">키보드 단축키<"),
    (
        "Press <kbd>←</kbd> or <kbd>→</kbd> to navigate between chapters",
        "<kbd>←</kbd> 또는 <kbd>→</kbd> 이전 장, 다음 장으로 이동",
    ),
    (
        "Press <kbd>S</kbd> or <kbd>/</kbd> to search in the book",
        "<kbd>S</kbd> 또는 <kbd>/</kbd> 책에서 검색",
    ),
    ("Press <kbd>?</kbd> to show this help", "<kbd>?</kbd> 도움말 열기"),
    ("Press <kbd>Esc</kbd> to hide this help", "<kbd>Esc</kbd> 도움말 닫기"),
    ("\"Table of contents\"", "\"차례\""),
    ("\"Toggle Table of Contents\"", "\"차례 열고 닫기\""),
    ("\"Change theme\"", "\"테마 변경\""),
    ("\"Themes\"", "\"테마\""),
    (">Auto</button>", ">자동</button>"),
    ("-light\">Light<", "-light\">밝게<"),
    ("-rust\">Rust<", "-rust\">모래색<"),
    ("-coal\">Coal<", "-coal\">숯색<"),
    ("-navy\">Navy<", "-navy\">남색<"),
    ("-ayu\">Ayu<", "-ayu\">먹색<"),
    ("\"Search (`/`)\"", "\"검색 (/)\""),
    ("\"Toggle Searchbar\"", "\"검색창 열고 닫기\""),
    ("\"Search this book ...\"", "\"책에서 검색\""),
    ("\"Print this book\"", "\"책 전체 인쇄\""),
    ("\"Git repository\"", "\"Git 저장소\""),
    ("\"Suggest an edit\"", "\"수정 제안\""),
    ("\"Page navigation\"", "\"장 이동\""),
    ("\"Previous chapter\"", "\"이전 장\""),
    ("\"Next chapter\"", "\"다음 장\""),
    ("</svg>Note</p>", "</svg>참고</p>"),
    ("</svg>Tip</p>", "</svg>도움말</p>"),
    ("</svg>Important</p>", "</svg>중요</p>"),
    ("</svg>Warning</p>", "</svg>주의</p>"),
    ("</svg>Caution</p>", "</svg>경고</p>"),
];

const IN_SCRIPT: &[(&str, &str)] = &[
    ("'Copy to clipboard'", "'클립보드에 복사'"),
    ("'Copied!'", "'복사했습니다'"),
    ("'Clipboard error!'", "'복사하지 못했습니다'"),
    ("Show hidden lines", "숨긴 줄 보기"),
    ("Hide lines", "줄 숨기기"),
];

pub fn translate(edition: &Rendered) -> Result<()> {
    if edition.lang != Lang::Ko {
        return Ok(());
    }
    for path in edition.pages() {
        edition.rewrite(path, |html| quotes::close(&replace_all(html, IN_PAGES)))?;
    }
    edition.rewrite("book.js", |script| replace_all(script, IN_SCRIPT))
}

fn replace_all(text: String, phrases: &[(&str, &str)]) -> String {
    phrases.iter().fold(text, |text, (english, korean)| text.replace(english, korean))
}
