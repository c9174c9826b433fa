use std::sync::Arc;

use super::list::SPREADSHEET_LINES;
use super::{import, write};
use crate::base::Progress;
use crate::format::Input;
use crate::grid::Size;
use crate::world::fixtures::{CUSTOM, classic, coin, custom, map, noise};
use crate::world::{Map, Rules};

/// The custom rules, with the same codes and other yields.
fn richer() -> Arc<Rules> {
    Arc::new(CUSTOM.replace("tale", "richer").replace(r#""mana": "#, r#""mana": 1"#).parse().unwrap())
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(Map, String), String> {
    let (candidates, progress) = ([classic(), coin(), custom(), richer()], Progress::default());
    let input = Input {
        bytes: bytes.as_ref(),
        fetch: &|_| Err(String::new()),
        candidates: &candidates,
        progress: &progress,
    };
    import(input).map(|(map, warnings)| (map, warnings.to_string())).map_err(|report| report.to_string())
}

#[test]
fn a_written_table_comes_back_under_its_own_rules() {
    let shared_codes = map(&coin(), 1, &["hills metals"]);
    let same_codes = map(&richer(), 1, &["tundra crystal"]);
    for map in [
        same_codes,
        noise(&classic(), Size::new(7, 9), 1),
        noise(&custom(), Size::new(1, 5), 2),
        shared_codes,
    ] {
        let mut bytes = Vec::new();
        write(&map, &mut bytes, &Progress::default()).unwrap();
        assert_eq!(read(bytes), Ok((map, String::new())));
    }
}

#[test]
fn a_table_reads_the_same_as_spreadsheets_and_people_save_it() {
    let expected = Ok((map(&classic(), 2, &["hills metals luxury", "ocean"]), String::new()));
    for text in [
        "row;column;terrain;resources;gold;food\r\n1;1;hills;metals luxury;8,00;#REF!\r\n1;2;ocean;;;\r\n;;;;;\r\n",
        "sep=;\nMy map;;;\n\nTerrain;Resources;Col;ROW\nOcean;;2,00;1,0\nHILLS;Luxury, Metals;1;1E+00",
        "\u{feff},row,column,resources,terrain,\r,1.0,1,\"metals;luxury\",hills,\r,1,2,,ocean\r",
        "\"row\", \"column\", \"terrain\", \"resources\"\n1, 1, \"hills\", \"metals luxury\"\nrow,column,terrain\n1, 2, ocean\n",
        "row\tcolumn\tterrain\tresources\n1\t1\thills\u{a0}\tmetals  luxury\n1\t2\tocean\n",
    ] {
        assert_eq!(read(text), expected, "{text}");
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        assert_eq!(read(Vec::from_iter(utf16)), expected, "{text}");
    }
}

#[test]
fn thousands_may_be_grouped() {
    let rows = (1..=1002).map(|column| match column {
        1000 => "1;1.000;ocean;\n".to_owned(),
        1001 => "1;1\u{202f}001;ocean;\n".to_owned(),
        1002 => "1;1,002.00;ocean;\n".to_owned(),
        _ => format!("1;{column};ocean;\n"),
    });
    let (map, _) = read("row;column;terrain;resources\n".to_owned() + &String::from_iter(rows)).unwrap();
    assert_eq!(map.size(), Size::new(1, 1002));
}

#[test]
fn what_is_left_out_gets_a_warning() {
    let (_, warnings) = read("row,column,terrain,notes\r\n1,1,hills,nice\r\nTotal,1,,\r\n").unwrap();
    assert_eq!(
        warnings,
        "3: warning: this line has no row number and no terrain, and is left out\n\
         1: warning: there is no column \"resources\", so the map has none\n\
         1: warning: a map has no place for the column \"notes\""
    );
}

#[test]
fn a_bad_table_gets_its_cause_and_place() {
    for (rows, expected) in [
        ("", "there are no tiles below the heading"),
        ("1,1,hils,\n1,2,hils,", r#"2: the rule set "classic" has no terrain "hils"; did you mean "hills"?"#),
        ("\n\n0,1,hills,", r#"4: found "0"; expected a row from 1 to 65,535"#),
        ("1,1.5,hills,", r#"2: found "1.5"; expected a column from 1 to 65,535"#),
        ("1,1,,plants", "2: this tile has no terrain"),
        ("1,1,hills,\n1,1,ocean,", "3: row 1, column 1 is in the table already"),
        ("1,1,hills,metals,luxury", r#"2: found "luxury" beside the resources; part them with spaces"#),
        (
            "1,1,hills,metals,luxury,8",
            r#"2: found "8" past the last column; part a tile's resources with spaces"#,
        ),
        (
            "1,1,hills,\n60000,60000,hills,",
            "the table lacks 3,599,999,998 tiles of a map of 60000 × 60000, first row 1, column 2; the size follows from line 3",
        ),
    ] {
        assert_eq!(read(format!("row,column,terrain,resources,gold\n{rows}")), Err(expected.to_owned()));
    }
    assert!(read("Title\nrow,terrain\n1,hills").unwrap_err().starts_with(r#"2: found no column "column";"#));
    assert!(read("row,column,terrain,terrain\n").unwrap_err().contains(r#"two columns "terrain""#));
    assert!(
        read(format!("row,column,terrain\n{}", "x,1,hills\n".repeat(25)))
            .unwrap_err()
            .ends_with("and 5 more problems")
    );
}

#[test]
fn wealth_that_the_rules_do_not_give_is_pointed_at() {
    let (_, warnings) = read("row,column,terrain,resources,gold\n1,1,hills,,1\n1,2,hills,,7\n").unwrap();
    assert_eq!(
        warnings,
        r#"3: warning: this tile yields 1 gold under the rules "classic", not 7; wealth is not imported"#
    );
}

#[test]
fn a_quote_that_swallows_tiles_is_refused_and_a_note_of_two_lines_is_not() {
    let with = |note: &str| {
        read(format!("row,column,terrain,note\n1,1,hills,{note}\n2,1,ocean,\n3,1,ocean,\"b\"\n"))
    };
    assert!(with("\"big one").unwrap_err().starts_with(r#"2: the quote before "big one" is not closed"#));
    assert_eq!(with("\"big,\none, two, three\"").unwrap().0.size(), Size::new(3, 1));
    assert!(
        read("hills,hills\nhills,\"ocean\nhills,hills\n").unwrap_err().starts_with("2: the quote before")
    );
}

#[test]
fn a_table_that_ends_where_a_spreadsheet_does_is_refused() {
    let table = format!("row,column,terrain\n1,1,hills\n{}", ",\n".repeat(SPREADSHEET_LINES - 2));
    assert!(read(table).unwrap_err().contains("ends after 1,048,576 lines"));
}

#[test]
fn a_sheet_has_a_cell_for_each_tile() {
    let expected =
        map(&classic(), 3, &["ocean", "hills metals luxury", "ocean", "desert", "ocean", "ocean plants"]);
    for text in [
        "ocean,hills metals luxury,ocean\ndesert,ocean,ocean plants",
        "sep=;\r\nDesert map;;;;\r\n;;;;\r\n;1;2;3;\r\n1;Ocean;hills, metals, luxury;ocean;\r\n2;desert;ocean;ocean+plants;\r\n",
        "\t\tA\tB\tC\n\t\tocean\t\"hills\nmetals luxury\"\tocean\n\n\t\tdesert\tocean\tocean plants\n",
    ] {
        assert_eq!(read(text), Ok((expected.clone(), String::new())), "{text}");
    }
    assert_eq!(read("hills\nocean\n").unwrap().0.size(), Size::new(2, 1));
    for (text, expected) in [
        ("ocaen,ocaen\nocean,hills", r#"1: the rule set "classic" has no terrain "ocaen""#),
        ("ocean,ocean,ocean\nocean,,ocean", "2: column 2 of the map is empty"),
        ("ocean,ocean\nocean", "2: column 2 of the map is empty"),
        ("ocean,ocean\nocean,ocean,nice", r#"2: found "nice" beside the map"#),
        ("1,1,hills\n1,2,ocean", "1: found no column"),
    ] {
        assert!(read(text).unwrap_err().starts_with(expected), "{:?}", read(text));
    }
}
