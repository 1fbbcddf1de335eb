// Boost Graph's BFS over a square maze in the amazeing format, as a compressed sparse row graph.
// Prints nanoseconds a cell visited; building the graph is not counted.
#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, unsigned, unsigned>;

int main(int, char **argv)
{
    std::ifstream file(argv[1]);
    std::vector<std::pair<unsigned, unsigned>> edges;
    unsigned count = 0;
    for (std::string row; std::getline(file, row) && !row.empty();) {
        const unsigned width = static_cast<unsigned>(row.size());
        for (const char digit : row) {
            const unsigned neighbors[] = {count - width, count + 1, count + width, count - 1};
            for (int side = 0; side < 4; side++) {
                if (!((digit <= '9' ? digit - '0' : digit - 'A' + 10) >> side & 1)) {
                    edges.emplace_back(count, neighbors[side]);
                }
            }
            count++;
        }
    }
    const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), count);
    std::vector<unsigned> parents(count);
    double best = 1e9;
    for (int run = 0; run < 7; run++) {
        const std::clock_t began = std::clock();
        boost::breadth_first_search(
            graph, 0U,
            boost::visitor(boost::make_bfs_visitor(
                boost::record_predecessors(parents.data(), boost::on_tree_edge()))));
        best = std::min(best, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
    std::cout << best * 1e9 / count << '\n';
}
