//! Turns Rhai's syntax tree into closures. Every function here answers `None` for what it does not know.

use rhai::{
    AST, ASTFlags, ASTNode, Dynamic, Expr, FlowControl, FnCallExpr, FnPtr, ImmutableString, ScriptFuncDef,
    Stmt,
};

use super::operations::{self, list_of, number, truth};
use super::{Code, Flow, Frame, Script, Stop, Value};

const MAX_DEPTH: usize = 6;
/// With [`super::FUEL`], this bounds the steps that Rhai would need.
const MAX_NODES: usize = 400;

struct Compiler<'a> {
    script: &'a Script,
    /// The variables in reach, innermost last.
    variables: Vec<(ImmutableString, usize)>,
    /// The variables whose methods are being called. Rhai locks them meanwhile.
    in_use: Vec<usize>,
    /// The items of a constant list are constants too, so no loop or closure may assign to its item.
    items: Vec<usize>,
    /// Earlier slots belong to what surrounds this expression, which may not change them: the order would matter.
    first_own: usize,
    slots: usize,
    depth: usize,
    nodes: usize,
}

/// The code, and how many slots it needs. The arguments go into the first ones.
pub fn function(script: &Script, name: &str, arguments: usize) -> Option<(Code, usize)> {
    let mut compiler = Compiler {
        script,
        variables: Vec::new(),
        in_use: Vec::new(),
        items: Vec::new(),
        first_own: 0,
        slots: 0,
        depth: 0,
        nodes: 0,
    };
    let definition = compiler.definition(name, arguments)?;
    let (_, code) = compiler.body(definition, &definition.params, Vec::new())?;
    Some((code, compiler.slots))
}

/// Rhai hands a function's body out only to a walk over the tree.
fn statements_of(ast: &AST, function: &ScriptFuncDef) -> Vec<Stmt> {
    // Not `clone_functions_only_filtered`, which in Rhai 1.27 ignores its filter.
    let mut alone = ast.clone_functions_only();
    alone.retain_functions(|_, _, name, arguments| {
        name == function.name && arguments == function.params.len()
    });
    let mut statements = Vec::new();
    alone.walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    statements
}

fn code(run: impl Fn(&mut Frame) -> Flow + 'static) -> Option<Code> {
    Some(Box::new(run))
}

fn constant(value: &Dynamic) -> Option<Value> {
    if let Some(items) = value.read_lock::<rhai::Array>() {
        return list_of(items.iter().map(constant).collect::<Option<_>>()?).ok();
    }
    (value.as_int().map(Value::Number).or(value.as_bool().map(Value::Truth)))
        .or_else(|_| value.clone().into_immutable_string().map(Value::Text))
        .or(value.as_unit().map(|()| Value::Nothing))
        .ok()
}

impl<'a> Compiler<'a> {
    fn definition(&self, name: &str, arguments: usize) -> Option<&'a ScriptFuncDef> {
        self.script
            .ast
            .iter_fn_def()
            .map(|it| &**it)
            .find(|it| it.name == name && it.params.len() == arguments)
    }

    fn declare(&mut self, name: &ImmutableString) -> usize {
        self.variables.push((name.clone(), self.slots));
        self.slots += 1;
        self.slots - 1
    }

    fn slot(&self, variable: &Expr) -> Option<usize> {
        let Expr::Variable(variable, ..) = variable else { return None };
        self.variables.iter().rfind(|(name, _)| *name == variable.1).map(|(_, slot)| *slot)
    }

    fn changeable(&self, variable: &Expr) -> Option<usize> {
        self.slot(variable).filter(|slot| *slot >= self.first_own && !self.items.contains(slot))
    }

    /// A function's code and the slots of its `parameters`. Beside them, only the variables `in_reach` can be seen.
    fn body(
        &mut self,
        definition: &ScriptFuncDef,
        parameters: &[ImmutableString],
        in_reach: Vec<(ImmutableString, usize)>,
    ) -> Option<(Vec<usize>, Code)> {
        let outer = std::mem::replace(&mut self.variables, in_reach);
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MAX_DEPTH)?;
        let slots = parameters.iter().map(|name| self.declare(name)).collect();
        let block = self.block(&statements_of(&self.script.ast, definition))?;
        (self.variables, self.depth) = (outer, self.depth - 1);
        let run = move |frame: &mut Frame| match block(frame) {
            Ok(value) | Err(Stop::Return(value)) => Ok(value),
            Err(_) => Err(Stop::GiveUp),
        };
        Some((slots, code(run)?))
    }

    fn block(&mut self, statements: &[Stmt]) -> Option<Code> {
        let in_reach = self.variables.len();
        let mut all: Vec<Code> =
            statements.iter().map(|statement| self.statement(statement)).collect::<Option<_>>()?;
        self.variables.truncate(in_reach);
        if all.len() == 1 {
            return all.pop();
        }
        code(move |frame| all.iter().try_fold(Value::Nothing, |_, statement| statement(frame)))
    }

    fn statement(&mut self, statement: &Stmt) -> Option<Code> {
        self.nodes += 1;
        match statement {
            Stmt::Noop(_) => code(|_| Ok(Value::Nothing)),
            Stmt::Expr(expression) => {
                self.change_of_a_list(expression).or_else(|| self.expression(expression))
            }
            Stmt::FnCall(call, _) => self.call(call),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::If(parts, _) => {
                let FlowControl { expr, body, branch } = &**parts;
                let (test, yes, no) = (
                    self.expression(expr)?,
                    self.block(body.statements())?,
                    self.block(branch.statements())?,
                );
                code(move |frame| if truth(test(frame)?)? { yes(frame) } else { no(frame) })
            }
            Stmt::Var(parts, flags, _) if !flags.contains(ASTFlags::CONSTANT) => {
                let value = self.expression(&parts.1)?;
                Some(store(self.declare(&parts.0.name), value))
            }
            Stmt::Assignment(parts) => {
                let slot = self.changeable(&parts.1.lhs)?;
                let mut value = self.expression(&parts.1.rhs)?;
                if let Some((.., operator)) = parts.0.get_op_assignment_info() {
                    value = operations::binary(
                        operator,
                        self.expression(&parts.1.lhs)?,
                        value,
                        &self.script.rules,
                    )?;
                }
                Some(store(slot, value))
            }
            Stmt::While(parts, _) => {
                let (test, body) = (self.expression(&parts.expr)?, self.block(parts.body.statements())?);
                code(move |frame| {
                    while truth(test(frame)?)? && goes_on(&body, frame)? {}
                    Ok(Value::Nothing)
                })
            }
            Stmt::For(parts, _) if parts.1.is_none() => {
                let (items, in_reach) = (self.items(&parts.2.expr)?, self.variables.len());
                let slot = self.declare(&parts.0.name);
                self.items.push(slot);
                let body = self.block(parts.2.body.statements())?;
                self.variables.truncate(in_reach);
                code(move |frame| {
                    let Value::List(items) = items(frame)? else { return Err(Stop::GiveUp) };
                    for item in items.iter() {
                        frame.slots[slot] = item.clone();
                        if !goes_on(&body, frame)? {
                            break;
                        }
                    }
                    Ok(Value::Nothing)
                })
            }
            Stmt::BreakLoop(None, flags, _) if flags.contains(ASTFlags::BREAK) => code(|_| Err(Stop::Break)),
            Stmt::BreakLoop(None, ..) => code(|_| Err(Stop::Continue)),
            // With the flag it is a `throw`.
            Stmt::Return(value, flags, _) if !flags.contains(ASTFlags::BREAK) => {
                let value = self.expression(value.as_deref().unwrap_or(&Expr::Unit(rhai::Position::NONE)))?;
                code(move |frame| Err(Stop::Return(value(frame)?)))
            }
            _ => None,
        }
    }

    fn change_of_a_list(&mut self, statement: &Expr) -> Option<Code> {
        let Expr::Dot(parts, ..) = statement else { return None };
        let (slot, Expr::MethodCall(call, _)) = (self.changeable(&parts.lhs)?, &parts.rhs) else {
            return None;
        };
        match (call.name.as_str(), &call.args[..]) {
            (name, _) if self.is_defined(name) => None,
            ("sort", []) => Some(operations::sort(slot)),
            ("push", [item]) => Some(operations::push(slot, self.expression(item)?)),
            _ => None,
        }
    }

    fn is_defined(&self, name: &str) -> bool {
        self.script.ast.iter_fn_def().any(|own| own.name == name)
    }

    /// What a `for` goes through, as a list.
    fn items(&mut self, expression: &Expr) -> Option<Code> {
        let list = |numbers: std::ops::Range<i64>, frame: &mut Frame| {
            frame.spend(numbers.size_hint().0)?;
            list_of(numbers.map(Value::Number).collect())
        };
        match expression {
            Expr::FnCall(call, _) if (call.name == ".." || call.name == "..=") && call.args.len() == 2 => {
                let (first, end, more) = (
                    self.expression(&call.args[0])?,
                    self.expression(&call.args[1])?,
                    i64::from(call.name == "..="),
                );
                code(move |frame| {
                    list(
                        number(first(frame)?)?..number(end(frame)?)?.checked_add(more).ok_or(Stop::GiveUp)?,
                        frame,
                    )
                })
            }
            Expr::DynamicConstant(value, _) if !value.is_array() => {
                let inclusive = || {
                    value
                        .read_lock::<std::ops::RangeInclusive<i64>>()
                        .and_then(|it| Some(*it.start()..it.end().checked_add(1)?))
                };
                let numbers =
                    value.read_lock::<std::ops::Range<i64>>().map(|it| it.clone()).or_else(inclusive)?;
                code(move |frame| list(numbers.clone(), frame))
            }
            _ => self.expression(expression),
        }
    }

    fn expression(&mut self, expression: &Expr) -> Option<Code> {
        let outer = std::mem::replace(&mut self.first_own, self.slots);
        let code = self.value(expression);
        self.first_own = outer;
        code
    }

    fn value(&mut self, expression: &Expr) -> Option<Code> {
        self.nodes = Some(self.nodes + 1).filter(|&nodes| nodes <= MAX_NODES)?;
        if let Some(slot) = self.slot(expression) {
            return code(move |frame| Ok(frame.slots[slot].clone()));
        }
        let value = match expression {
            Expr::Variable(variable, ..) => constant(self.script.constants.get(&variable.1)?)?,
            Expr::Stmt(block) => return self.block(block.statements()),
            Expr::FnCall(call, _) => return self.call(call),
            Expr::Array(items, _) => {
                let items = self.all(items)?;
                return code(move |frame| {
                    list_of(items.iter().map(|item| item(frame)).collect::<Result<_, _>>()?)
                });
            }
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                let (parts, settles) = (self.all(parts)?, matches!(expression, Expr::Or(..)));
                return code(move |frame| {
                    for part in &parts {
                        if truth(part(frame)?)? == settles {
                            return Ok(Value::Truth(settles));
                        }
                    }
                    Ok(Value::Truth(!settles))
                });
            }
            Expr::Dot(parts, ..) | Expr::Index(parts, ..) => {
                let target = self.expression(&parts.lhs)?;
                let (slot, in_use) = (self.slot(&parts.lhs), self.in_use.len());
                self.in_use.extend(slot);
                let chain = self.chain(target, expression);
                self.in_use.truncate(in_use);
                return chain;
            }
            _ => constant(&expression.get_literal_value(None)?)?,
        };
        code(move |_| Ok(value.clone()))
    }

    fn all(&mut self, expressions: &[Expr]) -> Option<Vec<Code>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    /// Rhai nests `a.b[c].d` to the right: each node has one link in the left side of its right side.
    fn chain(&mut self, target: Code, node: &Expr) -> Option<Code> {
        let (Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _)) = node else { return None };
        let (link, rest) = match &parts.rhs {
            _ if flags.contains(ASTFlags::NEGATED) => return None,
            Expr::Dot(rest, ..) | Expr::Index(rest, ..) if !flags.contains(ASTFlags::BREAK) => {
                (&rest.lhs, Some(&parts.rhs))
            }
            last => (last, None),
        };
        let linked = match (node, link) {
            (Expr::Index(..), _) => operations::index(target, self.expression(link)?),
            (_, Expr::Property(property, _)) => {
                operations::property(&property.2, target, &self.script.rules)?
            }
            (_, Expr::MethodCall(call, _)) => self.method(call, target)?,
            _ => return None,
        };
        match rest {
            Some(rest) => self.chain(linked, rest),
            None => Some(linked),
        }
    }

    fn method(&mut self, call: &FnCallExpr, target: Code) -> Option<Code> {
        match (call.name.as_str(), &call.args[..]) {
            (name, _) if self.is_defined(name) => None,
            (name @ ("map" | "filter" | "all" | "some"), [closure]) => {
                let (slot, body, locked) = self.closure(closure)?;
                // Of what is locked, a closure can capture only what `Script::call` copies for it.
                let is_copied = |value: &Value| matches!(value, Value::Position(_) | Value::Move(_));
                let target = code(move |frame| {
                    if locked.iter().all(|&slot| is_copied(&frame.slots[slot])) {
                        target(frame)
                    } else {
                        Err(Stop::GiveUp)
                    }
                })?;
                Some(operations::for_each(name, target, slot, body))
            }
            (name, arguments) => {
                let arguments = [target].into_iter().chain(self.all(arguments)?).collect();
                operations::function(name, arguments, &self.script.rules)
            }
        }
    }

    /// The slot of its one parameter, its code, and the locked variables that it captures.
    fn closure(&mut self, expression: &Expr) -> Option<(usize, Code, Vec<usize>)> {
        let (pointer, captured) = match expression {
            Expr::Stmt(block) => match block.statements() {
                [Stmt::Share(_), Stmt::FnCall(curry, _)] => (&curry.args[0], &curry.args[1..]),
                [Stmt::Share(_), Stmt::Expr(curry)] => {
                    let Expr::FnCall(curry, _) = &**curry else { return None };
                    (&curry.args[0], &curry.args[1..])
                }
                _ => return None,
            },
            _ => (expression, &[][..]),
        };
        let Expr::DynamicConstant(pointer, _) = pointer else { return None };
        let pointer =
            pointer.read_lock::<FnPtr>().filter(|pointer| pointer.is_anonymous() && !pointer.is_curried())?;
        let definition = self.definition(pointer.fn_name(), captured.len() + 1)?;
        // Rhai locks a captured constant too, and such a lock has no slot to be followed by.
        let is_a_constant_list = |variable: &Expr| match variable {
            Expr::Variable(named, ..) if self.slot(variable).is_none() => {
                self.script.constants.get(&named.1).is_some_and(|value| value.is_array())
            }
            _ => false,
        };
        if captured.iter().any(is_a_constant_list) {
            return None;
        }
        let mut locked: Vec<usize> = captured.iter().filter_map(|variable| self.slot(variable)).collect();
        locked.retain(|slot| self.in_use.contains(slot));
        self.items.push(self.slots);
        let (slots, body) =
            self.body(definition, &definition.params[captured.len()..], self.variables.clone())?;
        Some((slots[0], body, locked))
    }

    fn call(&mut self, call: &FnCallExpr) -> Option<Code> {
        let mut arguments = self.all(&call.args).filter(|_| !call.capture_parent_scope)?;
        if let Some(definition) = self.definition(&call.name, arguments.len()) {
            let (slots, body) = self.body(definition, &definition.params, Vec::new())?;
            return code(move |frame| {
                for (&slot, argument) in slots.iter().zip(&arguments) {
                    frame.slots[slot] = argument(frame)?;
                }
                body(frame)
            });
        }
        if call.op_token.is_some() && arguments.len() == 2 && call.name != "contains" {
            let (right, left) = (arguments.pop()?, arguments.pop()?);
            return operations::binary(&call.name, left, right, &self.script.rules);
        }
        operations::function(&call.name, arguments, &self.script.rules)
    }
}

fn store(slot: usize, value: Code) -> Code {
    Box::new(move |frame| {
        frame.slots[slot] = value(frame)?;
        Ok(Value::Nothing)
    })
}

/// Runs one round of a loop.
fn goes_on(body: &Code, frame: &mut Frame) -> Result<bool, Stop> {
    frame.spend(1)?;
    match body(frame) {
        Ok(_) | Err(Stop::Continue) => Ok(true),
        Err(Stop::Break) => Ok(false),
        Err(stop) => Err(stop),
    }
}
