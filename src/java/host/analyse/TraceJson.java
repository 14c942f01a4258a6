package host.analyse;

import gameai.AnalysisModule;
import gameai.search.Trace;
import gameai.search.TraceNode;
import java.util.List;

/** A search tree in the shape of its JSON. Values belong to {@code maxPlayer}, who is 1 or 2. */
public record TraceJson(long maxPlayer, long nodes, long cutOffs, Node root) {
    /** A {@link TraceNode}, with null for an unbounded alpha or beta, for no move and for no cut-off. */
    public record Node(String move, String position, String claims, boolean maximising, Long alpha, Long beta,
            long value, String bound, Long parentBest, Long parentAlpha, Long parentBeta, String comparison,
            List<String> pruned, List<Node> children) {
    }

    /** The whole of a trace. */
    public static TraceJson of(Trace trace) {
        return new TraceJson(trace.max_player + 1, trace.nodes, trace.cut_offs, node(trace.root));
    }

    /** A node and all below it. */
    private static Node node(TraceNode node) {
        boolean isRoot = node.move.isEmpty();
        return new Node(isRoot ? null : node.move, node.position, node.claims, node.maximising, finite(node.alpha),
                finite(node.beta), node.value, node.bound(), isRoot ? null : node.parent_best,
                finite(node.parent_alpha), finite(node.parent_beta), node.comparison.isEmpty() ? null : node.comparison,
                node.pruned, node.children.stream().map(TraceJson::node).toList());
    }

    /** A bound, or null if it is infinite. */
    private static Long finite(long bound) {
        return Math.abs(bound) >= AnalysisModule.INFINITY ? null : bound;
    }
}
