package dev.armature.batch.common.internal.formula;

import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** One run of a formula. It checks types as it goes, because a formula with findings may still be run. */
final class Evaluator {
    /** Unwinds from {@code stop()}. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private final Readings readings;
    private final SplittableRandom random;
    private final Map<String, Object> variables = new HashMap<>();
    private final Map<Setting, Object> settings = new EnumMap<>(Setting.class);
    private final Set<Setting> setByFullName = EnumSet.noneOf(Setting.class);

    /** Where in the text the operation under way stands, for when it fails. */
    private int at;

    private Evaluator(Readings readings) {
        this.readings = readings;
        this.random = new SplittableRandom(readings.now().toEpochMilli());
    }

    static Decision run(String text, List<Statement> statements, Readings readings, boolean withVariables) {
        Evaluator evaluator = new Evaluator(readings);
        try {
            statements.forEach(evaluator::execute);
            return evaluator.result(withVariables);
        } catch (Stop stop) {
            return evaluator.result(withVariables);
        } catch (Failure failure) {
            return Decision.failed(readings, failure.code(), Position.of(text, evaluator.at), failure.reason());
        }
    }

    private Decision result(boolean withVariables) {
        Map<String, String> printed = new HashMap<>();
        if (withVariables) {
            variables.forEach((name, value) -> printed.put(name, FormulaValues.print(value)));
        }
        return Decision.of(
                (Double) setting(Setting.DEDICATED),
                (Double) setting(Setting.LOW_PRIORITY),
                (String) setting(Setting.DEALLOCATION),
                printed);
    }

    private void execute(Statement statement) {
        Object value = evaluate(statement.value());
        Expr.Name variable = statement.variable();
        if (variable == null) {
            return;
        }
        at = variable.at();
        if (variable.global() == null) {
            variables.put(variable.text(), value);
        } else if (variable.global() instanceof Global.Writable writable) {
            set(writable, value);
        } else {
            throw new Failure(variable.text() + " is read-only.");
        }
    }

    private void set(Global.Writable variable, Object value) {
        Setting setting = variable.setting();
        setting.wanted().require(value, setting.variable());
        if (value instanceof String option && !Global.OPTIONS.contains(option)) {
            throw new Failure(setting.wanted().complaint(setting.variable(), "\"" + option + "\""));
        }
        if (!variable.alias()) {
            setByFullName.add(setting);
        } else if (setByFullName.contains(setting)) {
            return;
        }
        settings.put(setting, value);
    }

    private Object setting(Setting setting) {
        return settings.getOrDefault(
                setting, setting.isTarget() ? (Object) (double) readings.target(setting) : "requeue");
    }

    private Object evaluate(Expr expr) {
        at = expr.at();
        if (expr instanceof Expr.Name name) {
            return name(name);
        } else if (expr instanceof Expr.Literal literal) {
            return literal.value() instanceof Double number ? FormulaValues.finite(number) : literal.value();
        } else if (expr instanceof Expr.Chain chain) {
            return chain(chain);
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.MethodCall call) {
            return methodCall(call);
        } else if (expr instanceof Expr.Choice choice) {
            return evaluate(isTrue(choice.condition(), "a condition") ? choice.then() : choice.otherwise());
        } else if (expr instanceof Expr.Member member) {
            return member(member);
        }
        return unary((Expr.Unary) expr);
    }

    private Object name(Expr.Name name) {
        if (name.global() instanceof Global.Constant constant) {
            return constant.value();
        } else if (name.global() instanceof Global.Writable writable) {
            return setting(writable.setting());
        } else if (name.global() instanceof Global.ReadOnly readOnly) {
            return readings.current(readOnly.metric());
        }
        Object value = variables.get(name.text());
        if (value == null) {
            throw new Failure(name.text() + " is not set.");
        }
        return value;
    }

    private boolean isTrue(Expr expr, String subject) {
        Object value = evaluate(expr);
        at = expr.at();
        Wanted.NUMBER.require(value, subject);
        return FormulaValues.isTrue(value);
    }

    private Object unary(Expr.Unary unary) {
        if (unary.not()) {
            return FormulaValues.of(!isTrue(unary.operand(), "'!'"));
        }
        Object operand = evaluate(unary.operand());
        at = unary.at();
        return Arithmetic.negate(operand);
    }

    private Object chain(Expr.Chain chain) {
        Object left = evaluate(chain.first());
        for (Expr.Step step : chain.steps()) {
            Object right = evaluate(step.operand());
            at = step.at();
            left = Arithmetic.apply(step.operator(), left, right);
        }
        return left;
    }

    private Object member(Expr.Member member) {
        Object owner = evaluate(member.owner());
        at = member.nameAt();
        Wanted.TIMESTAMP.require(owner, member.name());
        return TimeMember.read((Instant) owner, member.name());
    }

    private Object call(Expr.Call call) {
        BuiltIn function = BuiltIn.named(call.name());
        if (function == null) {
            throw new Failure("There is no function named " + call.name() + ".");
        }
        List<Object> arguments = arguments(call, function.signature());
        return switch (function) {
            case TIME -> arguments.isEmpty() ? readings.now() : TimeText.read((String) arguments.get(0));
            case RAND -> random.nextDouble();
            case STOP -> throw new Stop();
            default -> Maths.apply(function, arguments);
        };
    }

    private Object methodCall(Expr.MethodCall methodCall) {
        Expr.Call call = methodCall.call();
        SampleMethod method = SampleMethod.named(call.name());
        if (method == null) {
            at = call.at();
            throw new Failure("There is no method named " + call.name() + ".");
        }
        if (!(methodCall.owner() instanceof Expr.Name name && name.global() instanceof Global.ReadOnly owner)) {
            evaluate(methodCall.owner());
            at = methodCall.at();
            throw new Failure(call.name() + " needs a metric such as $ActiveTasks.");
        }
        List<Object> arguments = arguments(call, method.signature());
        at = methodCall.at();
        return readings.history(owner.metric()).call(method, arguments);
    }

    private List<Object> arguments(Expr.Call call, Signature signature) {
        List<Object> arguments = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            arguments.add(evaluate(argument));
        }
        at = call.at();
        signature.require(arguments);
        return arguments;
    }
}
