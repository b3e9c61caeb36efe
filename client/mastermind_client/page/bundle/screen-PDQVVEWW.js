import{a as _,b as C}from"./chunk-3O7ZIAKU.js";import"./chunk-O4MXZIHS.js";import"./chunk-XTOR3GQE.js";import{a as R,b as P}from"./chunk-GW5YWHTP.js";import{a as w,e as f,g as v,j as S}from"./chunk-AMJCUDM2.js";import{I as $,K as b,N as g,Pa as k,e as r,g as l,n as p}from"./chunk-GSPBV3IH.js";var N=5e3,U=250,O={label:"Challenges",path:"/challenge"},E=["unknown_challenge","challenge_expired","not_a_player","bad_input","bad_message"];function z(s,e){let t=new S(s,()=>({type:"show_challenge",challenge:e,task:t.chosenNumber("task")}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname}),o={results:t,isUnveiled:!1,mistake:""},a=w(t,{up:O,title:n=>(n==null?void 0:n.title)??"A challenge",draw:n=>r`<div class="challenge stack">${A(o,n)}</div>`,wayOn:({code:n})=>E.includes(n)?T():null}),i=()=>{var m;let n=(m=t.reply)==null?void 0:m.results,u=t.refusal!==null&&!E.includes(t.refusal.code);(n||u)&&document.visibilityState==="visible"&&t.refreshQuietly(),c=setTimeout(i,N+U*((n==null?void 0:n.round.boards.length)??0))},c=setTimeout(i,N);return{...a,close:()=>{clearTimeout(c),a.close()}}}function T(){return r`
<div class="buttons">
<a class="button primary" href="/daily">Play today's code</a>
<a class="button" href="/">Choose another game</a>
</div>`}function A(s,e){var d;let{results:t}=s;if(e.part==="visitor")return[F(s,e),M(t,e)];let{card:o}=t.asker,a=()=>{t.app.giveWayTo(O.path),t.app.announce(e.part==="sender"?"It was deleted.":"You have left it.")},i=(d=e.results)!=null&&d.standings.rows.length?_(e.results.standings):null;s.hadPlayers??=i!==null;let c=[L(t,e),i];if(e.part==="sender"&&e.is_open){let n=r`<div class="stack">${c}</div>`;c=s.hadPlayers?[n,y(e)]:[y(e),n]}return r`
<div class="halves">${c}</div>
${e.results?H(s,e,e.results):l}
${o&&e.results?$(o,()=>t.showCard("mine")):l}
${M(t,e)}
${v(t,e.buttons,a)}`}function F(s,{challenge:e,invitation:t,tasks:o,notes:a}){let{app:i,asker:c}=s.results;return r`
<form class="card invited" @submit=${async n=>{n.preventDefault();let u=P(n),m=p.recall("name")??"";if(m&&m.toLowerCase()!==u.trim().toLowerCase()&&s.doubted!==u){s.doubted=u,s.mistake=`This device has ${m}'s card, which gets one attempt. If you are someone else, tap "Not me" first. If not, tap Play again.`,i.redraw();return}let{refusal:h}=await c.ask({type:"join_challenge",challenge:e,name:u},c.card??"");s.mistake=(h==null?void 0:h.message)??"",h?(i.redraw(),s.results.refreshQuietly()):s.results.isClosed||(p.remember("name",u),i.go(`/c/${e}/1`))}}>
<p aria-hidden="true">${g()}</p>
<p class="strong">${t}</p>
<ul class="muted">${o.map(({title:n})=>r`<li>${n}</li>`)}</ul>
${R()}
${s.mistake?r`<p class="bad" role="alert">${s.mistake}</p>`:l}
<button class="primary">Play</button>
<div class="notes">${a.map(f)}</div>
</form>`}function y({challenge:s,link:e,qr:t,invitation:o}){let a=e??`${location.origin}/c/${s}`;return r`
<section class="card invitation" aria-labelledby="link-title">
<h2 id="link-title">Send this link to your friends</h2>
<p class="address">${a.slice(0,-s.length)}<wbr>${s}</p>
${k({text:o,url:a})}
${b(t,`QR code for ${a}`)}
<p class="help">A friend who is beside you can scan it with a phone's camera.</p>
</section>`}function L(s,e){let t=e.tasks[Math.min(s.chosenNumber("task"),e.tasks.length)-1].blank,o=`/challenge?like=${encodeURIComponent(JSON.stringify(t))}`,a=e.is_open?l:T();return e.can_send_back&&(a=r`<a class="button primary" href=${o}>Send one back</a>`),r`
<section class="card" aria-label="What to do">
<ol class="tasks">${e.tasks.map(i=>j(s,e,i))}</ol>
${a}
<div class="notes">${e.notes.map(f)}</div>
</section>`}function j(s,{challenge:e,tasks:t},o){let{number:a,title:i,status:c,button:d}=o,n=t.length>1,u=o===t.find(I=>!I.is_finished),m=n?r`<span class="unseen">, task ${a}</span>`:l,h=r`
<a class="button ${u?"primary":""}" href="/c/${e}/${a}">${d}${m}</a>`,x=()=>{s.choose({task:String(a)}),s.refresh()},D=r`
<button aria-pressed=${a===s.chosenNumber("task")} @click=${x}>Results${m}</button>`;return r`
<li>
<p><strong>${n?`${a}. ${i}`:i}</strong><span class="help">${c}</span></p>
${d?h:l}
${n&&o.has_results?D:l}
</li>`}function H(s,{part:e,is_open:t},{round:o,puzzle:a}){let{results:i,isUnveiled:c}=s,d=C(i,a?{...o,boards:[a,...o.boards]}:o);return e!=="sender"||!t?d:r`
<button aria-expanded=${c} @click=${()=>{s.isUnveiled=!c,i.app.redraw()}}>
${c?"Hide":"Show"} the code${o.boards.length>0?" and the boards":""}
</button>
${c?d:l}`}function M(s,e){let t=e.name||p.recall("name"),o=r`
<p class="who">
<span class="muted">Played before, on another device?</span>
<button class="small" @click=${()=>s.showCard("type")}>I have a card</button>
</p>`,a=r`
<p class="who">
<span class="muted">This device knows you as <bdi>${t}</bdi>.</span>
<button class="small" @click=${()=>s.showCard("forget")}>Not me</button>
</p>`;return r`${t?a:l}${e.part==="visitor"?o:l}`}export{z as openChallenge};
