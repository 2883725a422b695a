scenes: [{at: -30 09:00, do: api.token, name: Nightly copy to the town GIS, scopes: [read, field]}]
