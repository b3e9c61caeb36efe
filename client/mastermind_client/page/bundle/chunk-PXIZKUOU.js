import{a as f}from"./chunk-MOSXSHEH.js";import{e as u}from"./chunk-AMWRGLNG.js";import{O as n,R as d,Y as c,b as r,d as e,fa as p,va as m,za as $}from"./chunk-NV5V7NIO.js";function q({headings:i,rows:t,caption:a}){return r`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${u("Standings",i,t)}
${a?r`<p class="help">${a}</p>`:e}
</section>`}function A(i,t,a){let{rules:s}=t;return r`
<section class="card" aria-labelledby="round-title" .style=${d(s)}>
${a}
<h2 id="round-title" aria-live="polite">${t.title}</h2>
${g(s,t.code)}
<div class="small-boards">${t.boards.map(l=>x(i,s,l))}</div>
${c(s)}
</section>`}function g(i,t){return t===null?e:r`
<div class="secret" role="group" aria-label="The code">
${n(i,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function x(i,t,{name:a,color:s,members:l,code:h,rows:b,solved:v,status:y,accuracy:S,review:o}){return r`
<div class="small-board" role="group" aria-label=${a} ?data-solved=${v}>
<h3>${m({name:a,color:s})}</h3>
${$(l)}
<p class="muted">${y}</p>
${g(t,h)}
<ol class="rows small">${b.map((T,w)=>p(t,T,w+1))}</ol>
<div class="verdict"><strong>${S}</strong>${o?f(i,t,o):e}</div>
</div>`}export{q as a,A as b};
