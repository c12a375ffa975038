//! Reading C, C++, Java and Rust with tree-sitter, into the judge's one form of syntax.

mod java;
#[cfg(test)]
mod tests;

use pruning_judge::source::{Entry, Kind, Language, Role, Source};
use tree_sitter::{Node, Parser, Tree};

pub use java::{JavaNames, java_names};

fn parse(language: Language, text: &str) -> Tree {
    let grammar = match language {
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Rust => tree_sitter_rust::LANGUAGE,
        // C++'s grammar reads C too.
        _ => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammar suits this tree-sitter");
    parser.parse(text, None).expect("nothing cancels the parser")
}

pub fn read(language: Language, text: String) -> Source {
    let tree = parse(language, &text);
    let (mut entries, mut waiting) = (Vec::new(), vec![(tree.root_node(), Role::None, 0)]);
    while let Some((node, role, parent)) = waiting.pop() {
        let kind = kind_of(node, role, &text);
        let mut own = entries.len();
        let is_bracket = matches!(node.kind(), "parenthesized_expression" | "condition_clause")
            && kind != Kind::Fixed;
        if is_bracket {
            own = parent;
        } else {
            entries.push(Entry(kind, role, node.start_byte(), node.end_byte(), parent));
        }
        if let Some(name) = name_of(node).filter(|_| kind == Kind::Function) {
            entries.push(Entry(Kind::Other, Role::Name, name.start_byte(), name.end_byte(), own));
        }
        if node.kind() == "method_invocation" {
            let end =
                node.child_by_field_name("name").map_or(node.start_byte(), |name| name.end_byte());
            entries.push(Entry(Kind::Other, Role::Callee, node.start_byte(), end, own));
        }
        let first = waiting.len();
        for (child, field) in children(node).into_iter().filter(|_| kind != Kind::Comment) {
            let role =
                if is_bracket && !child.is_extra() { role } else { role_of(node, child, field) };
            if matches!(child.kind(), "argument_list" | "arguments" | "subscript_argument_list") {
                let role = |it: Node| if it.is_extra() { Role::None } else { Role::Argument };
                waiting.extend(children(child).into_iter().map(|(it, _)| (it, role(it), own)));
            } else if kind != Kind::Fixed && Some(child) != name_of(node) || child.is_extra() {
                waiting.push((child, role, own));
            }
        }
        waiting[first..].reverse();
    }
    Source::new(language, text, entries)
}

fn children(node: Node<'_>) -> Vec<(Node<'_>, &'static str)> {
    let field = |index| node.field_name_for_named_child(index).unwrap_or_default();
    node.named_children(&mut node.walk()).zip((0..).map(field)).collect()
}

/// What names a function or a Java call. A lambda has its variable's name.
fn name_of(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "method_declaration" | "function_item" | "method_invocation" => {
            node.child_by_field_name("name")
        }
        "function_definition" => {
            std::iter::successors(Some(node), |it| it.child_by_field_name("declarator")).last()
        }
        "lambda_expression" => node.parent()?.child_by_field_name("declarator"),
        _ => None,
    }
}

fn role_of(parent: Node, child: Node, field: &str) -> Role {
    match (parent.kind(), field) {
        (_, "condition") if child.kind() != "let_condition" => Role::Test,
        (_, "consequence" | "body") => Role::Body,
        (_, "alternative") => Role::Else,
        (_, "type" | "return_type") => Role::Type,
        ("for_statement", "initializer" | "init") => Role::Start,
        ("for_range_loop" | "enhanced_for_statement" | "for_expression", "right" | "value") => {
            Role::Over
        }
        ("update_expression", _) | (_, "left" | "array" | "object") => Role::Left,
        ("subscript_expression" | "field_expression", "argument" | "value") => Role::Left,
        (_, "right" | "value") => Role::Right,
        (_, "index") => Role::Argument,
        (_, "function") => Role::Callee,
        _ => Role::None,
    }
}

fn kind_of(node: Node, role: Role, text: &str) -> Kind {
    let operator = node.child_by_field_name("operator").map_or("", |it| it.kind());
    let parent = node.parent().map_or("", |it| it.kind());
    let is_field = |name| node.parent().and_then(|it| it.child_by_field_name(name)) == Some(node);
    let head = text[node.byte_range()].split(['(', '=']).next().unwrap_or_default();
    let has = |word| head.split_whitespace().any(|it| it == word);
    match node.kind() {
        kind if kind.ends_with("comment") => Kind::Comment,
        "function_definition" | "declaration" | "if_statement" if has("constexpr") => Kind::Fixed,
        "function_item" if has("const") => Kind::Fixed,
        "import_declaration"
        | "package_declaration"
        | "using_declaration"
        | "template_argument_list"
        | "switch_label"
        | "enumerator_list"
        | "static_assert_declaration"
        | "preproc_def"
        | "preproc_function_def"
        | "sizeof_expression"
        | "token_tree"
        | "annotation" => Kind::Fixed,
        _ if is_field("size") || parent == "case_statement" && is_field("value") => Kind::Fixed,
        _ if role == Role::Right && is_constant(node, text) => Kind::Fixed,
        _ if role == Role::Test && binds(node) => Kind::Fixed,
        "function_definition" | "method_declaration" | "function_item" => Kind::Function,
        "lambda_expression" if name_of(node).is_some() => Kind::Function,
        "parameter_list" | "formal_parameters" | "parameters" => Kind::Parameters,
        "translation_unit" | "program" | "source_file" | "compound_statement" | "block"
        | "class_body" => Kind::Block,
        // These are blocks only in that what they declare ends with them.
        "constructor_declaration"
        | "constructor_body"
        | "catch_clause"
        | "lambda_expression"
        | "switch_block" => Kind::Block,
        "function_declarator" if parent == "declaration" || parent == "field_declaration" => {
            Kind::Block
        }
        "if_statement" | "if_expression" => Kind::If,
        "conditional_expression" | "ternary_expression" => Kind::Choice,
        "for_statement"
        | "for_range_loop"
        | "enhanced_for_statement"
        | "while_statement"
        | "do_statement"
        | "for_expression"
        | "while_expression"
        | "loop_expression" => Kind::Loop,
        "return_statement" | "return_expression" => Kind::Return,
        "break_statement" | "break_expression" => Kind::Break,
        "continue_statement" | "continue_expression" => Kind::Continue,
        "expression_statement" => Kind::Statement,
        "assignment_expression" | "compound_assignment_expr" | "update_expression" => Kind::Assign,
        "call_expression" | "method_invocation" => Kind::Call,
        "binary_expression" => match operator {
            "&&" | "and" => Kind::And,
            "||" | "or" => Kind::Or,
            "<" | "<=" | ">" | ">=" | "==" | "!=" => Kind::Compare,
            _ => Kind::Arithmetic,
        },
        "unary_expression" if head.starts_with('!') || operator == "not" => Kind::Not,
        "pointer_expression" if operator == "&" => Kind::Fixed,
        "subscript_expression" | "array_access" | "index_expression" => Kind::Index,
        "field_expression" | "field_access" => Kind::Member,
        "identifier" if is_field("field") || parent.ends_with("_identifier") => Kind::Other,
        "identifier"
            if is_field("declarator") || is_field("name") || parent == "reference_declarator" =>
        {
            if parent == "function_declarator"
                || parent.ends_with("_declaration") && is_field("name")
            {
                Kind::Other
            } else {
                Kind::Variable
            }
        }
        "identifier" => Kind::Name,
        "number_literal" | "decimal_integer_literal" | "integer_literal" => Kind::Number,
        "true" | "false" | "boolean_literal" => Kind::Boolean,
        _ => Kind::Other,
    }
}

/// Whether it is the value of a C++ `const`, which an array's size may need.
fn is_constant(value: Node, text: &str) -> bool {
    let declaration =
        value.parent().and_then(|it| it.parent()).filter(|it| it.kind() == "declaration");
    declaration.is_some_and(|it| {
        text[it.byte_range()].starts_with("const ") && value.kind() != "initializer_list"
    })
}

/// Whether a test declares a variable, which no wrapping of it would leave in scope.
fn binds(test: Node) -> bool {
    let declares = test.kind() == "declaration" || test.kind() == "let_chain";
    declares
        || test.kind() == "instanceof_expression" && test.named_child_count() > 2
        || test.named_children(&mut test.walk()).any(binds)
}
